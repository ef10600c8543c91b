import { element } from '../element.ts';
import type { Query } from './query.ts';
import { rootsIn, WORD } from './words.ts';

/** Scripts rewrite these when a setting changes, so their text is left as it came. */
const LIVE = '[data-setting], [data-live]';

/** Marks the words that the query asked for, in any of their forms and synonyms. */
export function highlight(within: Element, { terms }: Query): void {
  const wanted = new Set(
    terms.flatMap(({ typed, synonyms, faint }) => (faint ? [] : [...typed, ...synonyms])),
  );
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);

  for (const text of texts.filter(({ parentElement }) => !parentElement?.closest(LIVE))) {
    // From the end, so that each cut leaves the earlier places as they were.
    for (const { 0: word, index } of [...text.data.matchAll(WORD)].reverse()) {
      if (!wanted.has(rootsIn(word).join(' '))) continue;
      const found = text.splitText(index);
      found.splitText(word.length);
      found.replaceWith(element('mark', {}, word));
    }
  }
}
