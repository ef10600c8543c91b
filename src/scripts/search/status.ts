import type { Found } from './find.ts';

const quoted = (words: readonly string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    [...new Set(words)].map((word) => `“${word}”`),
  );

/** The line above the results, which owns up to any word that was changed or left out. */
export function statusOf(typed: string, book: string, { total, query }: Found): string {
  if (!typed) return '';
  const { terms, mended = [], unknown = [] } = query ?? {};
  if (total === 0) {
    if (terms?.length === 0 && unknown.length === 0) return 'Add a word for what it is about.';
    return `Nothing found for “${typed}”. Try another word${book ? ', or all the books' : ''}.`;
  }
  return [
    `${total} ${total === 1 ? 'result' : 'results'}`,
    ...mended.map(([slip, meant]) => `reading “${slip}” as “${meant}”`),
    ...(unknown.length > 0 ? [`none with ${quoted(unknown)}`] : []),
  ].join(', ');
}
