import { BASE, withBase } from '../../base.ts';
import { tidy } from '../../engine/parsed.ts';
import { asMoveCode, rulesNumbered, validatorFor } from './shortcuts.ts';

export interface Hit {
  readonly href: string;
  readonly number?: string;
  readonly title: string;
  readonly place: string;
  /** Text, with the matching words marked. */
  readonly words: readonly (Node | string)[];
}

interface Fragment {
  url: string;
  content: string;
  excerpt: string;
  meta: Partial<Record<'href' | 'number' | 'title' | 'book' | 'kind', string>>;
}

interface Pagefind {
  options(options: object): Promise<void>;
  init(): Promise<void>;
  search(query: string, options: object): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

let loading: Promise<Pagefind> | undefined;

export function loadIndex(): Promise<Pagefind> {
  loading ??= import(/* @vite-ignore */ withBase('/pagefind/pagefind.js')).then(
    async (pagefind: Pagefind) => {
      // At the default similarity, 8L10 would outrank 8L1.
      await pagefind.options({ baseUrl: BASE, excerptLength: 24, ranking: { termSimilarity: 10 } });
      await pagefind.init();
      return pagefind;
    },
  );
  return loading;
}

const hitFrom = ({ url, excerpt, meta }: Fragment): Hit => ({
  href: meta.href ?? url,
  number: meta.number,
  title: meta.title ?? url,
  place: [meta.book, meta.kind].filter(Boolean).join(' · '),
  words: [...new DOMParser().parseFromString(excerpt, 'text/html').body.childNodes],
});

/** The best `most` hits, and how many there are in all. */
export async function find(
  typed: string,
  book: string,
  most: number,
): Promise<{ hits: Hit[]; total: number }> {
  const query = tidy(typed);
  const numbered = await rulesNumbered(query, book);
  if (numbered) return { hits: numbered, total: numbered.length };

  const code = asMoveCode(query);
  const { results } = await (
    await loadIndex()
  ).search(code ?? query, book ? { filters: { book } } : {});
  const found = await Promise.all(results.slice(0, most).map((result) => result.data()));
  const hits = found.map(hitFrom);
  if (!code) return { hits, total: results.length };

  // For a code that is on no page, Pagefind falls back to its first digits.
  if (!found[0]?.content.includes(code)) return { hits: [validatorFor(code)], total: 1 };
  hits.splice(1, 0, validatorFor(code));
  return { hits, total: results.length + 1 };
}
