// Every table that can be rolled on, as it stands under a ruleset.
import { sizeOnDie } from '../../engine/air-support/flight.ts';
import type { AirSupportRules } from '../../engine/air-support/rules.ts';
import type { ClubRules } from '../../engine/dice/club.ts';
import { FACES } from '../../engine/dice/faces.ts';
import { parseRoll } from '../../engine/dice/notation.ts';
import { reachOf } from '../../engine/dice/roll-odds.ts';
import { type DiceTable, type Modifier, swingOf } from '../../engine/dice/table.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import { squeezed } from '../../settings/catalogue.ts';
import { changedAt } from '../../settings/resolve.ts';
import type { RulesByGame } from '../../settings/variant.ts';
import { capitalised, counted } from '../../words.ts';
import { hitsTable, locationTable } from '../dogfight/damage-tables.ts';
import { printedRoll } from './words.ts';

function attackModifiers({ damage: { attack } }: DogfightRules): Modifier[] {
  const oneOf = (name: string, cases: [string, number][], words = capitalised) => ({
    name: capitalised(name),
    cases: cases.map(([id, add]) => ({ id: `${name}.${id.toLowerCase()}`, name: words(id), add })),
  });
  const either = (id: string, name: string, add: number) => ({ name, cases: [{ id, name, add }] });
  const ranges = attack.range.map((add, n): [string, number] => [`${n + 1}`, add]);
  return [
    oneOf('range', ranges, (hexes) => counted(Number(hexes), 'hex', 'hexes')),
    oneOf('burst', Object.entries(attack.burst)),
    oneOf('stability', Object.entries(attack.stability)),
    either('two-guns', 'Two guns', attack.twoGuns),
    either('observer', 'The observer fires', attack.observer),
    either('along', 'Along the body', attack.along),
  ];
}

export const dogfightTables = (rules: DogfightRules): DiceTable[] => [
  {
    ...hitsTable(rules),
    id: 'dogfight.hits',
    title: 'Counting the hits',
    rule: 'counting-hits',
    dice: '2d6',
    modifiers: attackModifiers(rules),
  },
  {
    ...locationTable(rules),
    id: 'dogfight.locations',
    title: 'Where the hits land',
    rule: 'hit-location',
    dice: '2d6',
    modifiers: [],
  },
];

export const airSupportTables = (rules: AirSupportRules): DiceTable[] => [
  {
    id: 'air-support.flight-size',
    title: 'The size of the flight',
    rule: 'flight-size',
    dice: '1d6',
    modifiers: [],
    heading: 'Roll',
    columns: ['Aircraft'],
    rows: FACES.map((face) => ({
      from: face,
      to: face,
      cells: [sizeOnDie(rules, face)],
      changed: changedAt(rules, 'flightSize') ?? changedAt(rules, 'mostAircraft'),
    })),
    note: rules.flight === 'roll' ? undefined : 'Under these rules, a flight’s size is not rolled.',
    across: true,
  },
];

export const clubTables = (rules: ClubRules): DiceTable[] =>
  Object.entries(rules.tables).map(([id, { cells, starts, from, to, ...table }]) => {
    const changed = (...path: (string | number)[]) => changedAt(rules, 'tables', id, ...path);
    const modifiers = table.modifiers.map(({ name, cases }, m) => ({
      name,
      cases: cases.map((each, n) => ({ ...each, changed: changed('modifiers', m, 'cases', n) })),
    }));
    // Changed figures may reach past an end row, which then stretches to hold them.
    const roll = parseRoll(table.dice);
    const [[lowest, highest], [least, most]] = [
      roll.ok ? reachOf(roll.value) : [0, 0],
      swingOf(modifiers),
    ];
    const first =
      from === undefined ? from : Math.min(from, lowest + least, (starts[0] ?? Infinity) - 1);
    const last = to === undefined ? to : Math.max(to, highest + most, ...starts);
    const change = rules.changes.find(({ key }) => key === `${id}.starts`);
    const usual = [change?.standard ?? starts].flat();
    const rows = cells.map((row, n) => {
      const moved = starts[n - 1] !== usual[n - 1] || starts[n] !== usual[n];
      const stretched = (n === 0 && first !== from) || (n === starts.length && last !== to);
      return {
        from: starts[n - 1] ?? first,
        to: n < starts.length ? Number(starts[n]) - 1 : last,
        cells: row,
        changed: changed('cells', n),
        totalsChanged: moved
          ? changed('starts')
          : stretched
            ? (changed('dice') ?? changed('modifiers'))
            : undefined,
      };
    });
    const heading = roll.ok ? printedRoll(roll.value) : table.dice;
    return {
      ...table,
      id,
      heading,
      modifiers,
      rows,
      headingChanged: changed('dice'),
    };
  });

export const allTables = (rules: RulesByGame): DiceTable[] => [
  ...(rules.dogfight.missing ? [] : dogfightTables(rules.dogfight)),
  ...(rules['air-support'].missing ? [] : airSupportTables(rules['air-support'])),
  ...clubTables(rules.club),
];

/** A table's name ignores case and hyphens, as a setting's does. */
export const tableNamed = (tables: readonly DiceTable[], name: string): DiceTable | undefined =>
  tables.find(({ id }) => squeezed(id) === squeezed(name));
