import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { unified } from '@astrojs/markdown-remark';
import solid from '@astrojs/solid-js';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { chunks } from './src/build/chunks.ts';
import { sheets } from './src/build/sheets/index.ts';
import { loadShelf } from './src/build/shelf/load.ts';
import { leaveOut } from './src/build/shelf/plugin.ts';
import { solidIslands } from './src/build/solid.ts';
import { gameData } from './src/data/plugin.ts';
import { remarkOutline } from './src/rulebook/outline.ts';

const shelf = loadShelf();
const sidebar = globSync('content/rules/*/*.mdx').map((file) => {
  const [, , book, chapter] = file.replace('.mdx', '').split('/');
  return { label: chapter, link: `/rules/${book}/${chapter}/` };
});

const near = ({ addClientDirective }) =>
  addClientDirective({ name: 'near', entrypoint: resolve('src/scripts/client-near.ts') });

// Either Astro's own Solid and styles, as a Starlight site has them, or Dicta's leaner ones.
const lean = Boolean(process.env.LEAN);
const islands = lean
  ? [solidIslands(), sheets()]
  : [solid(), { name: 'near', hooks: { 'astro:config:setup': near } }];

export default defineConfig({
  outDir: lean ? 'lean' : 'dist',
  markdown: { processor: unified({ remarkPlugins: [remarkOutline] }) },
  integrations: [
    starlight({
      title: 'Dicta',
      sidebar,
      customCss: ['./src/styles/tokens.css', './src/styles/rules.css'],
    }),
    ...islands,
  ],
  // `sheets` deals out only what is in a file.
  build: { inlineStylesheets: lean ? 'never' : 'auto' },
  vite: { plugins: [leaveOut(shelf), gameData(shelf), chunks()] },
});
