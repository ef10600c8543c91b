import tables from 'virtual:dicta/dogfight';
import { formatFaces } from '../../engine/dice/faces.ts';
import type { Attack } from '../../engine/dogfight/attack.ts';
import type { DamageSheet } from '../../engine/dogfight/damage.ts';
import type { Trigger } from '../../engine/dogfight/guns.ts';
import { findNamed } from '../../engine/dogfight/names.ts';
import { type Aircraft, type Side, type Station, STATIONS } from '../../engine/dogfight/tables.ts';
import { type Parsed, unreadable } from '../../engine/parsed.ts';
import {
  inputReader,
  type Inputs,
  parseChoice,
  parseDice,
  parseSwitch,
  parseWhole,
  type Problem,
  type ToolSpec,
} from '../ui/inputs.ts';
import type { Tool } from '../ui/tool.ts';
import { listed } from '../ui/words.ts';
import { formatGuns, type GunRecords, parseBursts, READY_GUNS, readGuns } from './gun-inputs.ts';
import { formatSheet, FRESH_SHEET, readSheet } from './sheet-inputs.ts';

/** A club may have taken the usual aircraft out of its tables. */
const usually = (wanted: string, side: Side): string =>
  (
    tables.aircraft.find(({ id }) => id === wanted) ??
    tables.aircraft.find((aircraft) => aircraft.side === side)
  )?.id ?? wanted;

const defaults = {
  firer: usually('sopwith-camel', 'allies'),
  target: usually('albatros-d3', 'central'),
  station: 'fixed',
  range: '1',
  bursts: '',
  along: '0',
  ...FRESH_SHEET,
  ...READY_GUNS,
  dice: '',
};
export type Key = keyof typeof defaults;
export type Read = ReturnType<typeof inputReader<Key>>['read'];

/** Each part is unknown while an input that it rests on is bad. */
export interface State {
  readonly problems: readonly Problem<Key>[];
  readonly firer?: Aircraft;
  readonly target?: Aircraft;
  readonly station?: Station;
  /** What the crew wants to fire, which a jam or a low drum may deny. */
  readonly bursts?: readonly Trigger[];
  readonly attack?: Attack;
  readonly sheet?: DamageSheet;
  readonly guns?: GunRecords;
  readonly dice?: readonly number[];
}

export type DamageTool = Tool<Key, State>;

function parseAircraft(text: string): Parsed<Aircraft, string> {
  const found = findNamed(tables.aircraft, text);
  if (found.ok) return found;
  const names = found.problem.candidates.map(({ name }) => `the ${name}`);
  return unreadable(listed(names, 'or') || 'an aircraft in the tables');
}

function parseStation(text: string, firer?: Aircraft): Parsed<Station, string> {
  const station = parseChoice(text, STATIONS);
  if (!station.ok || !firer || firer.guns[station.value].length > 0) return station;
  const [has, lacks] =
    station.value === 'fixed' ? ['observer', 'fixed guns'] : ['fixed', 'observer'];
  return unreadable(`${has} (the ${firer.name} has no ${lacks})`);
}

function parse(inputs: Inputs<Key>): State {
  const { read, problems } = inputReader(inputs, defaults);
  const firer = read('firer', 'The firer', parseAircraft);
  const target = read('target', 'The target', parseAircraft);
  const station = read('station', 'The guns', (text) => parseStation(text, firer));
  const range = read('range', 'The range', (text) =>
    parseWhole(text, 1, tables.damage.attack.range.length),
  );
  const along = read('along', 'Along the body', parseSwitch);
  const bursts =
    firer &&
    station &&
    read('bursts', 'The bursts', (text) => parseBursts(text, firer.guns[station]));
  const aimed = firer && station && range && bursts && along !== undefined;
  return {
    problems,
    firer,
    target,
    station,
    bursts,
    attack: aimed ? { firer, station, range, bursts, along } : undefined,
    sheet: target && readSheet(read, target),
    guns: firer && readGuns(read, firer),
    dice: read('dice', 'The dice', parseDice),
  };
}

function format(inputs: Inputs<Key>): Inputs<Key> {
  const { attack, target, sheet, guns, dice = [] } = parse(inputs);
  if (!attack || !target || !sheet || !guns) return inputs;
  return {
    firer: attack.firer.id,
    target: target.id,
    station: attack.station,
    range: String(attack.range),
    bursts: attack.bursts.join(','),
    along: attack.along ? '1' : '0',
    ...formatSheet(sheet),
    ...formatGuns(guns),
    dice: formatFaces(dice),
  };
}

const example = { firer: 'se5a', range: '2', bursts: 'long,short', along: '1' };

export const spec: ToolSpec<Key, State> = {
  id: 'damage',
  defaults,
  example: parse({ ...defaults, ...example }).problems.length === 0 ? example : {},
  parse,
  format,
};
