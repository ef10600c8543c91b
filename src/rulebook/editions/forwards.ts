import type { Book, Target } from '../types.ts';
import type { Entry, Snapshot } from './stored.ts';

export interface Forward {
  readonly from: string;
  readonly title: string;
  readonly to: string;
  /** The pages of those of its rules that went elsewhere, by id. */
  readonly strays: Readonly<Record<string, string>>;
}

/** A chapter that has gone leads to where most of its rules went, or to its namesake, or to its book. */
export function forwardsOf(
  editions: readonly Snapshot[],
  books: readonly Book[],
  targets: ReadonlyMap<string, Target>,
): Forward[] {
  const chapters = books.flatMap((book) => book.chapters);
  return [...new Map(editions.flatMap((edition) => Object.entries(edition.chapters)))]
    .filter(([from]) => !chapters.some(({ path }) => path === from))
    .map(([from, title]) => {
      const homes = new Map(
        editions
          .flatMap(({ entries }) => entries.filter(({ page }) => page === from))
          .flatMap(({ id, was = [] }) => [id, ...was])
          .flatMap((id) => {
            const page = targets.get(id)?.path.split('#')[0];
            return page ? [[id, page] as const] : [];
          }),
      );
      const [most] = [...Map.groupBy(homes.values(), (page) => page)].sort(
        ([, a], [, b]) => b.length - a.length,
      );
      const book = books.find(({ path }) => from.startsWith(path));
      const namesake = (book?.chapters ?? chapters).find((chapter) => chapter.title === title);
      const to = most?.[0] ?? namesake?.path ?? book?.path ?? '/rules/';
      const strays = Object.fromEntries([...homes].filter(([, page]) => page !== to));
      return { from, title, to, strays };
    });
}

/** Each id that no longer leads anywhere, with its rule as the last edition to hold it had it. */
export const removedFrom = (
  editions: readonly Snapshot[],
  targets: ReadonlyMap<string, Target>,
): Map<string, Entry> =>
  new Map(
    editions
      .flatMap(({ entries }) => entries)
      .flatMap((entry) => [entry.id, ...(entry.was ?? [])].map((id) => [id, entry] as const))
      .filter(([id, entry]) => !targets.has(id) && !targets.has(entry.id)),
  );
