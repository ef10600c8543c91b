import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Shelf } from '../data/shelf.ts';
import { writeOfflineCopy } from './offline-copy.ts';
import { indexForSearch } from './search-index.ts';

export function dicta(shelf: Shelf): AstroIntegration {
  return {
    name: 'dicta',
    hooks: {
      'astro:build:done': async ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        await indexForSearch(site, undefined, shelf.missing.length > 0);
        // Last, so that the search index is stored too.
        for (const warning of await writeOfflineCopy(site)) logger.warn(warning);
      },
    },
  };
}
