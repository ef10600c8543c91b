import { globSync } from 'node:fs';
import { unified } from '@astrojs/markdown-remark';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { chunks } from './src/build/chunks.ts';
import { clientScripts } from './src/build/client-scripts.ts';
import { sheets } from './src/build/sheets/index.ts';
import { solidIslands } from './src/build/solid.ts';
import { gameData } from './src/data/plugin.ts';
import { remarkOutline } from './src/rulebook/outline.ts';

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
  vite: { plugins: [gameData(), chunks(), clientScripts()] },
});
