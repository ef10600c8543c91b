import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { readMdx } from '../data/mdx.ts';

/** Reads each MDX file before Astro does, whose messages are a parser's and give no remedy. */
export const checkMdx = (): Plugin => ({
  name: 'dicta:check-mdx',
  enforce: 'pre',
  load(id) {
    if (id.endsWith('.mdx')) readMdx(relative('.', id).replaceAll('\\', '/'));
  },
});
