import { type Parsed, tidy, understood, unreadable } from '../parsed.ts';

interface Named {
  readonly id: string;
  readonly name: string;
  readonly also: readonly string[];
}

const squeezed = (text: string): string =>
  tidy(text)
    .normalize('NFD')
    .toLowerCase()
    .replace(/^the\s/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Each run of whole words in a name: `Fokker Dr.I` is also `Fokker` and `Dr.I`. */
function runsOfWords(name: string): string[] {
  const words = name.split(/[\s-]+/);
  return words.flatMap((_, first) =>
    words.slice(first).map((_, more) => words.slice(first, first + more + 1).join('')),
  );
}

/** Finds an aircraft or a nation as players write it. Otherwise gives those that it could be. */
export function findNamed<Entry extends Named>(
  entries: readonly Entry[],
  text: string,
): Parsed<Entry, { candidates: readonly Entry[] }> {
  const wanted = squeezed(text);
  const matching = (spellings: (name: string) => string[]) =>
    entries.filter(({ id, name, also }) =>
      [id, name, ...also].flatMap(spellings).some((spelling) => squeezed(spelling) === wanted),
    );

  const byId = entries.find(({ id }) => id === text);
  if (byId) return understood(byId);
  const whole = matching((name) => [name]);
  const candidates = whole.length > 0 ? whole : matching(runsOfWords);
  const [only] = candidates;
  return only && candidates.length === 1 ? understood(only) : unreadable({ candidates });
}
