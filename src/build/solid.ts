import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import solid from 'vite-plugin-solid';

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Solid islands without hydration, whose markers and code cost a chapter more than 5 kB. */
export const solidIslands = (): AstroIntegration => ({
  name: 'dicta:solid',
  hooks: {
    'astro:config:setup': ({ addClientDirective, addRenderer, updateConfig }) => {
      addRenderer({
        name: 'solid',
        serverEntrypoint: file('./solid-renderer.ts'),
        clientEntrypoint: file('../islands/ui/wake.ts'),
      });
      addClientDirective({ name: 'near', entrypoint: file('../scripts/client-near.ts') });
      updateConfig({ vite: { plugins: [solid({ ssr: true, solid: { hydratable: false } })] } });
    },
  },
});
