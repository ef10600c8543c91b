import { findNamed } from '../engine/dogfight/names.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { parseFacing } from '../engine/hex/facing.ts';
import { parseHex } from '../engine/hex/hex.ts';
import {
  BLANK_SIGN_UP,
  LONGEST_NAME,
  type SignUp,
  type SignUpField,
} from '../engine/referee/sign-up.ts';

type Cells = Partial<Record<SignUpField, string>>;

const CHOICES = [
  ['nation', 'aircraft'],
  ['secondNation', 'secondAircraft'],
] as const;
const NOTHING = /^(none|n\/?a|[-–—])$/i;

const isNation = ({ nations }: DogfightRules, cell: string): boolean =>
  cell.length <= LONGEST_NAME && findNamed(nations, cell).ok;

/** Whether a cell names a nation or an aircraft, even ambiguously. */
export function isKnown({ nations, aircraft }: DogfightRules, cell: string): boolean {
  if (!/\p{L}/u.test(cell) || cell.length > LONGEST_NAME) return false;
  const found = findNamed([...nations, ...aircraft], cell);
  return found.ok || found.problem.candidates.length > 0;
}

/** The nation and aircraft of a cell that holds both: `France: SPAD VII` or `SPAD VII (France)`. */
export function choiceIn(rules: DogfightRules, cell: string): string[] | undefined {
  if (isKnown(rules, cell) || cell.length > LONGEST_NAME) return undefined;
  const words = cell.split(/[\s,;:/()]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  return words
    .map((_, gap) => [words.slice(0, gap).join(' '), words.slice(gap).join(' ')])
    .flatMap((halves) => [halves, halves.toReversed()])
    .find(([nation = '', aircraft = '']) => isNation(rules, nation) && isKnown(rules, aircraft));
}

export function underHeader(
  rules: DogfightRules,
  fields: readonly (SignUpField | undefined)[],
  row: readonly string[],
): SignUp {
  const found: Cells = {};
  for (const [column, field] of fields.entries()) {
    const cell = row[column] ?? '';
    if (field && (field === 'player' || !NOTHING.test(cell))) found[field] = cell;
  }
  for (const [nation, aircraft] of CHOICES) {
    const cell = found[aircraft];
    if (found[nation] || !cell) continue;
    [found[nation], found[aircraft]] = isNation(rules, cell)
      ? [cell, '']
      : (choiceIn(rules, cell) ?? ['', cell]);
  }
  return { ...BLANK_SIGN_UP, ...found };
}

/** With no header the player comes first, and each later cell is known by what it holds. */
export function byContent(rules: DogfightRules, row: readonly string[]): SignUp {
  const numbered = /^\d+\.?$/.test(row[0] ?? '') && !isKnown(rules, row[1] ?? '');
  const [player = '', ...cells] = row.slice(Number(numbered), 20);
  const found: Cells = { player };
  for (const cell of cells.flatMap((each) => choiceIn(rules, each) ?? each)) {
    let places: SignUpField[] = ['nation', 'aircraft', 'name'];
    if (NOTHING.test(cell)) continue;
    if (parseHex(cell)) places = ['hex'];
    else if (parseFacing(cell)) places = ['facing'];
    else if (isNation(rules, cell)) places = ['nation', 'secondNation'];
    else if (isKnown(rules, cell)) places = ['aircraft', 'secondAircraft'];
    found[places.find((place) => !found[place]) ?? 'name'] ??= cell;
  }
  return { ...BLANK_SIGN_UP, ...found };
}
