import mdxRenderer from '@astrojs/mdx/server.js';
import solidRenderer from '@astrojs/solid-js/server.js';
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import { type HTMLElement, parse } from 'node-html-parser';
import type { Source } from '../rulebook/types.ts';
import Prose from './Prose.astro';

const rendered = new WeakMap<Source, Promise<HTMLElement>>();

async function render(source: Source): Promise<HTMLElement> {
  const container = await AstroContainer.create();
  container.addServerRenderer({ name: 'astro:jsx', renderer: mdxRenderer });
  container.addServerRenderer({ name: '@astrojs/solid-js', renderer: solidRenderer });
  return parse(await container.renderToString(Prose, { props: { source, calculators: false } }));
}

/** Part of an MDX file as HTML, so that it holds every computed number and word. */
export async function excerpt(source: Source, selector: string): Promise<HTMLElement> {
  const page = rendered.get(source) ?? render(source);
  rendered.set(source, page);
  const part = (await page).querySelector(selector);
  if (!part) throw new Error(`${source.file} has nothing that matches ${selector}.`);
  return part;
}
