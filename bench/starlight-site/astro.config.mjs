import { globSync } from 'node:fs';
import { unified } from '@astrojs/markdown-remark';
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

export default defineConfig({
  markdown: { processor: unified({ remarkPlugins: [remarkOutline] }) },
  integrations: [
    starlight({
      title: 'Dicta',
      sidebar,
      customCss: ['./src/styles/tokens.css', './src/styles/rules.css'],
    }),
    solidIslands(),
    sheets(),
  ],
  // `sheets` deals out only what is in a file.
  build: { inlineStylesheets: 'never' },
  vite: { plugins: [leaveOut(shelf), gameData(shelf), chunks()] },
});
