/** What a site leaves out because a book is missing: not listed in `books`, or deleted. */
export interface Shelf {
  /** The books in the order that `books` gives, if it does. */
  readonly order: readonly string[];
  readonly missing: readonly string[];
  /** The files in `content/` that go with them. */
  readonly files: readonly string[];
  /** The title of each of their rules, questions and house rules, by id. */
  readonly ids: Readonly<Record<string, string>>;
  /** Their words in the glossary. */
  readonly terms: readonly string[];
  /** How their figures' keys begin. */
  readonly keys: readonly string[];
  /** How the addresses that have no page begin. */
  readonly paths: readonly string[];
}

export const WHOLE_SHELF: Shelf = {
  order: [],
  missing: [],
  files: [],
  ids: {},
  terms: [],
  keys: [],
  paths: [],
};

export const isMissingId = ({ ids }: Shelf, id: string): boolean => Object.hasOwn(ids, id);

/** `path` leaves out the base path. */
export const isMissingPath = ({ paths }: Shelf, path: string): boolean =>
  paths.some((start) => `${path.replace(/[?#].*/, '')}/`.startsWith(start));
