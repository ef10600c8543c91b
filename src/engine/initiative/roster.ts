import { type Parsed, tidy, understood, unreadable } from '../parsed.ts';
import type { Entry } from './aircraft.ts';
import { parseAgility, parseQuality } from './ratings.ts';
import { MOST_INCHES } from './table.ts';

/** On both sides together. */
export const MOST_AIRCRAFT = 60;

export type EntryFault = 'shape' | 'agility' | 'quality' | 'veteran' | 'position';

export interface RosterProblem {
  readonly fault: EntryFault;
  readonly number: number;
  readonly typed: string;
}

/** Reads `12`, `12.5`, `12,5`, `12"` and `12 in`. */
export function parseInches(text: string): Parsed<number, 'position'> {
  const figure = tidy(text).replace(/\s*(["”]|′′|in(ch(es)?)?)$/i, '');
  const inches = /^(\d+[.,]?\d*|[.,]\d+)$/.test(figure) ? Number(figure.replace(',', '.')) : NaN;
  return inches <= MOST_INCHES ? understood(inches) : unreadable('position');
}

function parseEntry(text: string): Parsed<Entry, EntryFault> {
  const fields = text.includes(':') ? text.split(':') : text.split(/\s+(?!\+)/);
  if (fields.length !== 2 && fields.length !== 4) return unreadable('shape');
  const [grade = '', pilot = '', east = '', south = ''] = fields;

  const agility = parseAgility(grade);
  if (!agility.ok) return agility;
  const quality = parseQuality(pilot);
  if (!quality.ok) return quality;
  const ratings = { agility: agility.value, quality: quality.value };
  if (fields.length === 2) return understood(ratings);

  const x = parseInches(east);
  if (!x.ok) return x;
  const y = parseInches(south);
  return y.ok ? understood({ ...ratings, position: { x: x.value, y: y.value } }) : y;
}

/** Reads a list of `agility:quality` or `agility:quality:x:y`. Spaces may stand for the colons. */
export function parseRoster(text: string): Parsed<Entry[], RosterProblem> {
  const lines = tidy(text).split(/[,;\n]/);
  const roster: Entry[] = [];
  for (const typed of lines.map((line) => line.trim()).filter(Boolean)) {
    const entry = parseEntry(typed);
    if (!entry.ok) return unreadable({ fault: entry.problem, number: roster.length + 1, typed });
    roster.push(entry.value);
  }
  return understood(roster);
}

export const formatRoster = (roster: readonly Entry[]): string =>
  roster
    .map(({ agility, quality, position }) =>
      [agility, quality, ...(position ? [position.x, position.y] : [])].join(':'),
    )
    .join(',');
