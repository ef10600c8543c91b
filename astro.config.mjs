import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { siteAddress } from './src/build/address.ts';
import { BUILD_TARGET } from './src/build/browsers.ts';
import { checkMdx } from './src/build/check-mdx.ts';
import { chunks } from './src/build/chunks.ts';
import { clientScripts } from './src/build/client-scripts.ts';
import { dicta } from './src/build/integration.ts';
import { remarkKeepHeadings } from './src/build/keep-headings.ts';
import { sheets } from './src/build/sheets/index.ts';
import { loadShelf } from './src/build/shelf/load.ts';
import { leaveOut } from './src/build/shelf/plugin.ts';
import { solidIslands } from './src/build/solid.ts';
import { gameData } from './src/data/plugin.ts';
import { isMissingPath } from './src/data/shelf.ts';
import { remarkOutline } from './src/rulebook/outline.ts';

const { site, base } = siteAddress(process.env);
const shelf = loadShelf();

/** @param {string} page */
function inSitemap(page) {
  const path = new URL(page).pathname.slice(base.length - 1);
  return !path.startsWith('/r/') && !isMissingPath(shelf, path);
}

export default defineConfig({
  site,
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    syntaxHighlight: false,
    processor: unified({ remarkPlugins: [remarkOutline, remarkKeepHeadings] }),
  },
  integrations: [
    mdx(),
    solidIslands(),
    ...(site ? [sitemap({ filter: inSitemap })] : []),
    sheets(),
    dicta(shelf),
  ],
  build: { inlineStylesheets: 'never' },
  vite: {
    plugins: [leaveOut(shelf), checkMdx(), gameData(shelf), chunks(), clientScripts()],
    // One bundle of styles, for `sheets` to deal out: every chapter imports every tag.
    build: { cssCodeSplit: false, cssTarget: BUILD_TARGET },
  },
});
