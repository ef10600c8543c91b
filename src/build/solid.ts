import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import solid from 'vite-plugin-solid';

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Solid's tests for a hydration or a transition under way, which a minifier cannot see through. */
const UNDER_WAY =
  /\b(Transition|sharedConfig\.(context|registry|effects))(?= &&|\) [{a-z])|(?<!function )isHydrating\(\w*\)/g;

/** The islands use neither, so the code behind those tests need not be sent. */
const leanSolid = (): Plugin => ({
  name: 'dicta:lean-solid',
  apply: 'build',
  transform: {
    filter: { id: /solid-js\/(dist\/solid|web\/dist\/web)\.js$/ },
    handler: (code) => ({ code: code.replace(UNDER_WAY, 'false'), map: null }),
  },
});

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
      const compiler = solid({ ssr: true, solid: { hydratable: false } });
      updateConfig({ vite: { plugins: [compiler, leanSolid()] } });
    },
  },
});
