import { globSync } from 'node:fs';
import { join } from 'node:path';

/** The address of every page in a built site, without its base path. */
export const pagesOf = (site: string): string[] =>
  globSync('**/*.html', { cwd: site })
    .map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`)
    .sort();

/** The pages that a reader stays on: permanent links only forward. */
export const readablePages = (site: string): string[] =>
  pagesOf(site).filter((page) => !page.startsWith('/r/'));

export const fileOfPage = (site: string, page: string): string =>
  join(site, page.replace(/\/$/, '/index.html'));
