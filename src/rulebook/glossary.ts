import { ContentMistake } from '../data/mistake.ts';
import { parseYaml } from '../data/read.ts';
import { glossarySchema } from './schemas.ts';
import type { Targets } from './targets.ts';
import type { Term } from './types.ts';

const termId = (term: string): string =>
  term
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

export function readGlossary(files: ReadonlyMap<string, string>, targets: Targets): Term[] {
  const terms: Term[] = [];
  for (const [file, text] of files) {
    for (const { term, also, meaning, rule } of parseYaml(file, glossarySchema, text)) {
      const id = termId(term);
      if (terms.some((earlier) => earlier.id === id)) {
        throw new ContentMistake(
          file,
          `"${term}" is in the glossary twice.`,
          'Rename or remove one.',
        );
      }
      terms.push({
        id,
        title: term,
        path: `/glossary/#${id}`,
        also,
        meaning,
        rule: targets.rule(rule, file),
      });
    }
  }
  return terms.sort((a, b) => a.id.localeCompare(b.id, 'en'));
}

export function findTerm(terms: readonly Term[], name: string, place: string): Term {
  const term = terms.find(({ id }) => id === termId(name));
  if (term) return term;
  throw new ContentMistake(
    place,
    `"${name}" is not in the glossary.`,
    'Add it under content/data/glossary, or check its spelling.',
  );
}
