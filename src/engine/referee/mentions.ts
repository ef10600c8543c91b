import { tidy } from '../parsed.ts';
import type { Pilot } from './pilot.ts';

const WORD = '[\\p{L}\\p{N}]';
const GAP = '[^\\p{L}\\p{N}]';

/** Without accents, capitals or invisible marks. */
export const plain = (text: string): string =>
  tidy(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const runsOf = (name: string): string[] => plain(name).match(/\p{L}+|\p{N}+/gu) ?? [];

/** A name that is all marks, or that would pass for a tag or a code without them, is taken exactly. */
const isExact = (name: string): boolean => runsOf(name).length === 0 || /^[[<=]/.test(plain(name));

/** Two names with the same key cannot be told apart in a message. */
export const nameKey = (name: string): string =>
  isExact(name) ? plain(name) : runsOf(name).join('');

function patternOf(name: string): string {
  if (isExact(name)) return plain(name).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return `(?<!${WORD})${runsOf(name).join(`${GAP}{0,3}`)}(?!${WORD})`;
}

export interface Mention {
  readonly from: number;
  readonly to: number;
  /** More than one if pilots share the name. */
  readonly pilots: readonly Pilot[];
}

/** Finds players' and pilots' names in `plain` text, however they are spaced; the longest wins. */
export function mentionFinder(pilots: readonly Pilot[]): (text: string) => Mention[] {
  const known = new Map<string, { pattern: string; pilots: Pilot[] }>();
  for (const field of ['name', 'player'] as const) {
    for (const pilot of pilots) {
      const key = nameKey(pilot[field]);
      // Pilots may share a name; a player's is his alone.
      const namesakes = field === 'name' ? (known.get(key)?.pilots ?? []) : [];
      if (key) known.set(key, { pattern: patternOf(pilot[field]), pilots: [...namesakes, pilot] });
    }
  }
  const names = [...known].sort(([a], [b]) => b.length - a.length).map(([, name]) => name);
  const pattern = new RegExp(names.map((name) => `(${name.pattern})`).join('|'), 'gu');

  return (text) =>
    [...text.matchAll(pattern)].map((match) => ({
      from: match.index,
      to: match.index + match[0].length,
      pilots: names[match.slice(1).findIndex(Boolean)]?.pilots ?? [],
    }));
}
