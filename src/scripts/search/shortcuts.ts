import { permalink, withBase } from '../../base.ts';
import { fetchPart } from '../fetch-part.ts';
import type { Card } from './index.ts';

/** By each book's letter: the ids of its rules, chapter by chapter. */
export type NumberIndex = Record<string, { id: string; title: string; chapters: string[][] }>;

let numbers: Promise<NumberIndex> | undefined;

const loadNumbers = (): Promise<NumberIndex> =>
  (numbers ??= fetch(withBase('/search/numbers.json')).then((response) => response.json()));

export const hasMoveCodes = async (): Promise<boolean> =>
  Object.values(await loadNumbers()).some(({ id }) => id === 'dogfight');

/** A number such as `D2.3` is looked up in the rule index. `2.3` tries every book. */
export async function rulesNumbered(query: string, bookId: string): Promise<Card[] | undefined> {
  const [, letter, chapter, place] =
    /^(?:RULE\s*|§\s*)?([A-Z]{0,2})\s*(\d+)\s*[.,]\s*(\d+)\.?$/.exec(query.toUpperCase()) ?? [];
  if (!chapter) return undefined;

  const cards: Card[] = [];
  for (const [bookLetter, book] of Object.entries(await loadNumbers())) {
    const id = book.chapters[Number(chapter) - 1]?.[Number(place) - 1];
    if (!id || (letter ? letter !== bookLetter : bookId && bookId !== book.id)) continue;
    const rule = await fetchPart(permalink(id));
    cards.push({
      href: `/r/${id}/`,
      id,
      number: `${bookLetter}${Number(chapter)}.${Number(place)}`,
      title: rule?.querySelector('.rule-title')?.textContent ?? id,
      place: `${book.title} · Rule`,
    });
  }
  return cards;
}

/** The query as a clean move code, if it has the shape of one. */
export const asMoveCode = (query: string): string | undefined =>
  /^0?([1-9]\d?[LSR]\d?)$/.exec(query.replace(/[\p{P}\s]/gu, '').toUpperCase())?.[1];

export const validatorFor = (code: string): Card => ({
  href: `/tools/move/?moves=${code}`,
  title: `Try ${code} in the move-code validator`,
  place: 'Calculator',
  summary: 'See its path, and whether your aircraft may fly it.',
});
