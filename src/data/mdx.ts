import { readFileSync } from 'node:fs';
import { parseFrontmatter } from '@astrojs/markdown-remark';
import { createProcessor } from '@mdx-js/mdx';
import { ContentMistake } from './mistake.ts';
import { outlineOf } from './outline.ts';

/** A file's front matter and tags, for loaders that run before any page is compiled. */
export function readMdx(file: string) {
  try {
    const { frontmatter, content } = parseFrontmatter(readFileSync(file, 'utf8'), {
      frontmatter: 'empty-with-lines',
    });
    return { frontmatter, outline: outlineOf(createProcessor().parse(content)) };
  } catch (error) {
    const fault = error instanceof Error ? error.message : String(error);
    throw new ContentMistake(file, fault, 'Check that line.');
  }
}
