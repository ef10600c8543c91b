import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { indexForSearch } from './search-index.ts';

export function dicta(): AstroIntegration {
  return {
    name: 'dicta',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => {
        const entrypoint = fileURLToPath(new URL('../scripts/client-near.ts', import.meta.url));
        addClientDirective({ name: 'near', entrypoint });
      },
      'astro:build:done': async ({ dir }) => {
        await indexForSearch(fileURLToPath(dir));
      },
    },
  };
}
