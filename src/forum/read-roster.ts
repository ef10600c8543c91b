import Papa from 'papaparse';
import { MOST_PLANES } from '../engine/dogfight/plane.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { type Parsed, understood, unreadable } from '../engine/parsed.ts';
import { LONGEST_NAME, type SignUp } from '../engine/referee/sign-up.ts';
import { tooLong } from '../saves/limits.ts';
import { byContent, choiceIn, isKnown, underHeader } from './roster-cells.ts';
import { fieldsOf } from './roster-columns.ts';

export interface Roster {
  readonly signUps: readonly SignUp[];
  /** Lines that are not sign-ups, such as a title. */
  readonly skipped: readonly string[];
}

export type RosterFault =
  | { readonly cause: 'too-big' | 'not-text' | 'no-pilots' }
  | { readonly cause: 'too-many'; readonly pilots: number }
  | { readonly cause: 'open-quote' | 'too-long'; readonly text: string };

const SEPARATORS = ['\t', ',', ';', '|', ' - ', ' – '];

const WIDEST = 100;

const filled = (row: readonly string[]): string[] => row.filter(Boolean);

function split(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    preview,
    skipEmptyLines: 'greedy',
  });
  const rows = data.map((row) =>
    row.slice(0, WIDEST).map((cell) =>
      cell
        .replace(/[\s\u200b]+/g, ' ')
        .trim()
        .replace(/^"(.*)"$/, '$1'),
    ),
  );
  // Blank rows, and the rule under a Markdown table's header.
  return { rows: rows.filter((row) => /[^\s:-]/.test(row.join(''))), errors };
}

/** Reads a sign-up list as a spreadsheet or a forum gives it, with or without a header. */
export function readRoster(rules: DogfightRules, pasted: string): Parsed<Roster, RosterFault> {
  if (tooLong(pasted)) return unreadable({ cause: 'too-big' });
  if (/[\0\ufffd]/.test(pasted)) return unreadable({ cause: 'not-text' });
  const text = pasted.replace(/\r\n?/g, '\n');

  const namesChoice = (cell: string) => isKnown(rules, cell) || choiceIn(rules, cell);
  // The right separator is the one that leaves nations and aircraft in cells of their own.
  const sense = (separator: string) => {
    const { rows } = split(text, separator, 20);
    const known = rows.flatMap((row) => row.slice(1, 12)).filter(namesChoice);
    return known.length + rows.filter((row) => fieldsOf(row)).length;
  };
  const [best] = SEPARATORS.map((each) => ({ each, sense: sense(each) })).sort(
    (a, b) => b.sense - a.sense,
  );
  if (!best?.sense) return unreadable({ cause: 'no-pilots' });
  const { rows, errors } = split(text, best.each);
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed)
    return unreadable({ cause: 'open-quote', text: text.slice((unclosed.index ?? 1) - 1) });

  const top = rows.findIndex((row) => fieldsOf(row));
  const fields = fieldsOf(rows[top] ?? []);
  const body = rows.slice(top + 1).filter((row) => !fieldsOf(row));
  const isSignUp = (row: readonly string[]) =>
    filled(row).length > 2 || (filled(row).length === 2 && (top >= 0 || row.some(namesChoice)));
  const entries = body.filter(isSignUp);
  const pilots = entries.length;
  if (pilots === 0) return unreadable({ cause: 'no-pilots' });
  if (pilots > MOST_PLANES) return unreadable({ cause: 'too-many', pilots });

  const signUps = entries.map((row) =>
    fields ? underHeader(rules, fields, row) : byContent(rules, filled(row)),
  );
  const overlong = signUps
    .flatMap(({ player, name }) => [player, name])
    .find(({ length }) => length > LONGEST_NAME);
  if (overlong) return unreadable({ cause: 'too-long', text: overlong });
  const skipped = [
    ...rows.slice(0, Math.max(0, top)),
    ...body.filter((row) => !entries.includes(row)),
  ];
  return understood({ signUps, skipped: skipped.map((row) => filled(row).join(' ')) });
}
