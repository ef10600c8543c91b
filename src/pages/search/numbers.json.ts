import { books } from '../../rulebook/index.ts';
import type { NumberIndex } from '../../scripts/search/shortcuts.ts';

const index: NumberIndex = Object.fromEntries(
  books.map(({ id, letter, title, chapters }) => [
    letter,
    {
      id,
      title,
      chapters: chapters
        .filter(({ number }) => number)
        .map(({ rules }) => rules.map((rule) => rule.id)),
    },
  ]),
);

export const GET = (): Response => Response.json(index);
