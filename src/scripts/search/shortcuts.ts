import { permalink, withBase } from '../../base.ts';
import { fetchPart } from '../fetch-part.ts';
import type { Hit } from './find.ts';

/** By each book's letter: the ids of its rules, chapter by chapter. */
export type NumberIndex = Record<string, { id: string; title: string; chapters: string[][] }>;

let numbers: Promise<NumberIndex> | undefined;

/** Pagefind drops full stops, so `D2.3` is looked up in the rule index. `2.3` tries every book. */
export async function rulesNumbered(query: string, bookId: string): Promise<Hit[] | undefined> {
  const [, letter, chapter, place] =
    /^(?:RULE\s*|§\s*)?([A-Z]{0,2})\s*(\d+)\s*[.,]\s*(\d+)\.?$/.exec(query.toUpperCase()) ?? [];
  if (!chapter) return undefined;
  numbers ??= fetch(withBase('/search/numbers.json')).then((response) => response.json());

  const hits: Hit[] = [];
  for (const [bookLetter, book] of Object.entries(await numbers)) {
    const id = book.chapters[Number(chapter) - 1]?.[Number(place) - 1];
    if (!id || (letter ? letter !== bookLetter : bookId && bookId !== book.id)) continue;
    const rule = await fetchPart(permalink(id));
    hits.push({
      href: permalink(id),
      number: `${bookLetter}${Number(chapter)}.${Number(place)}`,
      title: rule?.querySelector('[data-pagefind-meta="title"]')?.textContent ?? id,
      place: `${book.title} · Rule`,
      words: [rule?.querySelector('.wording')?.textContent.slice(0, 200) ?? ''],
    });
  }
  return hits;
}

/** The query as a clean move code, if it has the shape of one. */
export const asMoveCode = (query: string): string | undefined =>
  /^0?([1-9]\d?[LSR]\d?)$/.exec(query.replace(/[\p{P}\s]/gu, '').toUpperCase())?.[1];

export const validatorFor = (code: string): Hit => ({
  href: withBase(`/tools/move/?moves=${code}`),
  title: `Try ${code} in the move-code validator`,
  place: 'Calculator',
  words: ['See its path, and whether your aircraft may fly it.'],
});
