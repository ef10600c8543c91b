import { readFileSync } from 'node:fs';
import { fileOfPage } from '../../scripts/built-site.ts';

/** Each kind of element in a page: its tag, with any class and role. */
function markupOf(site, page) {
  const html = readFileSync(fileOfPage(site, page), 'utf8');
  const kinds = [...html.matchAll(/<([a-z][\w-]*)([^>]*)>/g)].map(
    ([, tag, attributes]) => tag + (attributes.match(/ (class|role)="[^"]*"/g) ?? []).join(''),
  );
  return new Set(kinds);
}

/**
 * Few pages that between them hold every kind of element on the site, for checks too slow to make
 * on all. A page with a new component joins the sample by itself.
 */
export function sampleOf(site, pages) {
  let unseen = pages.map((page) => ({ page, kinds: markupOf(site, page) }));
  const sample = [];
  while (unseen.length > 0) {
    const richest = unseen.reduce((a, b) => (b.kinds.size > a.kinds.size ? b : a));
    sample.push(richest.page);
    unseen = unseen
      .map(({ page, kinds }) => ({ page, kinds: kinds.difference(richest.kinds) }))
      .filter(({ kinds }) => kinds.size > 0);
  }
  return sample.sort();
}
