import type { MDXInstance } from 'astro';
import shelf from 'virtual:dicta-shelf';
import loaded from 'virtual:dicta/house-rules';
import type { Tag } from '../data/outline.ts';
import { assemble } from './assemble.ts';
import { editionOf } from './edition.ts';
import { asPublished } from './editions/published.ts';
import { readEditions } from './editions/stored.ts';
import type { Source } from './types.ts';

type Mdx = MDXInstance<{ outline: Tag[] }>;

const published = <File>(files: Record<string, File>) =>
  Object.entries(files).filter(([path]) => !shelf.files.includes(path.slice(1)));

const sources = (modules: Record<string, Mdx>): Source[] =>
  published(modules).map(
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
  new Map(published(files).map(([path, text]) => [path.slice(1), text]));

export const { books, houseRules, essays, glossary, targets, briefings } = assemble({
  loaded,
  shelf,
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

export const edition = editionOf('content', shelf.files);

export const editions = asPublished(
  readEditions(
    texts(
      import.meta.glob<string>('/content/editions/*.yaml', {
        eager: true,
        query: '?raw',
        import: 'default',
      }),
    ),
  ),
  shelf,
);
