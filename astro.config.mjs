import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import solid from '@astrojs/solid-js';
import { defineConfig } from 'astro/config';
import { dicta } from './src/build/integration.ts';
import { gameData } from './src/data/plugin.ts';
import { remarkOutline } from './src/rulebook/outline.ts';

const site = process.env.SITE_URL || undefined;

export default defineConfig({
  site,
  base: process.env.BASE_PATH || '/',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false, processor: unified({ remarkPlugins: [remarkOutline] }) },
  integrations: [mdx(), solid(), ...(site ? [sitemap()] : []), dicta()],
  vite: { plugins: [gameData()] },
});
