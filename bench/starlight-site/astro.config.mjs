import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { unified } from '@astrojs/markdown-remark';
import solid from '@astrojs/solid-js';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { chunks } from './src/build/chunks.ts';
import { gameData } from './src/data/plugin.ts';
import { remarkOutline } from './src/rulebook/outline.ts';

const sidebar = globSync('content/rules/*/*.mdx').map((file) => {
  const [, , book, chapter] = file.replace('.mdx', '').split('/');
  return { label: chapter, link: `/rules/${book}/${chapter}/` };
});

const near = ({ addClientDirective }) =>
  addClientDirective({ name: 'near', entrypoint: resolve('src/scripts/client-near.ts') });

export default defineConfig({
  markdown: { processor: unified({ remarkPlugins: [remarkOutline] }) },
  integrations: [
    starlight({
      title: 'Dicta',
      sidebar,
      customCss: ['./src/styles/tokens.css', './src/styles/rules.css'],
    }),
    solid(),
    { name: 'near', hooks: { 'astro:config:setup': near } },
  ],
  vite: { plugins: [gameData(), chunks()] },
});
