import type { MDXInstance } from 'astro';
import loaded from 'virtual:dicta/house-rules';
import type { Tag } from '../data/outline.ts';
import { assemble } from './assemble.ts';
import { editionOf } from './edition.ts';
import { readEditions } from './editions/stored.ts';
import type { Source } from './types.ts';

type Mdx = MDXInstance<{ outline: Tag[] }>;

const sources = (modules: Record<string, Mdx>): Source[] =>
  Object.entries(modules).map(
    ([
      path,
      {
        frontmatter: { outline, ...frontmatter },
        Content,
      },
    ]) => ({
      file: path.slice(1),
      frontmatter,
      outline,
      Content,
    }),
  );

const texts = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, text]) => [path.slice(1), text]));

export const { books, houseRules, essays, glossary, targets, briefings } = assemble({
  loaded,
  covers: texts(
    import.meta.glob<string>('/content/rules/*/book.yaml', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
  glossaries: texts(
    import.meta.glob<string>('/content/data/glossary/*.yaml', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
  chapters: sources(import.meta.glob<Mdx>('/content/rules/*/*.mdx', { eager: true })),
  cards: sources(import.meta.glob<Mdx>('/content/cards/**/*.mdx', { eager: true })),
  houseRules: sources(import.meta.glob<Mdx>('/content/house-rules/*.mdx', { eager: true })),
  briefings: sources(import.meta.glob<Mdx>('/content/missions/*.mdx', { eager: true })),
  essays: sources(import.meta.glob<Mdx>('/content/variants/*.mdx', { eager: true })),
});

export const edition = editionOf('content');

export const editions = readEditions(
  texts(
    import.meta.glob<string>('/content/editions/*.yaml', {
      eager: true,
      query: '?raw',
      import: 'default',
    }),
  ),
);
