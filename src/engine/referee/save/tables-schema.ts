import * as v from 'valibot';
import { manoeuvreId } from '../../dogfight/manoeuvre.ts';
import { type DogfightTables, LETTERS, PARTS, SIDES, STABILITIES } from '../../dogfight/tables.ts';

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** An object with these keys, all of one kind. */
export const each = <const Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
) => v.object(v.entriesFromList(keys, schema));

const modifier = whole(-99, 99);
const count = whole(0, 99);
const score = whole(1, 6);
const ids = v.array(v.string());
const named = { id: v.string(), name: v.string(), also: ids, side: v.picklist(SIDES) };
const gun = v.object({ name: v.string(), drum: v.optional(count) });
const bursts = each(['short', 'medium', 'long'], modifier);

export const locationSchema = v.object({
  roll: whole(2, 12),
  part: v.picklist([...PARTS, 'pilot']),
  boxes: count,
  also: v.optional(v.picklist(['observer', 'smoke', 'fire'])),
});

/** Whether every look-up that a turn makes will find something. */
function complete({ chart, opening, glides, sheets, aircraft, damage }: DogfightTables): boolean {
  const straights = chart.filter(({ kind }) => kind === 'straight').map(manoeuvreId);
  return (
    [opening, ...glides].every((id) => chart.some((move) => manoeuvreId(move) === id)) &&
    aircraft.every(
      ({ sheet }) =>
        Object.hasOwn(sheets, sheet) && straights.some((id) => sheets[sheet]?.includes(id)),
    ) &&
    damage.hits.some(({ to }) => to === undefined) &&
    new Set(damage.locations.map(({ roll }) => roll)).size === 11
  );
}

const shape: v.GenericSchema<DogfightTables> = v.object({
  chart: v.array(
    v.object({
      number: count,
      letter: v.picklist(LETTERS),
      speed: count,
      steps: v.array(modifier),
      turn: modifier,
      kind: v.optional(v.picklist(['stall', 'straight', 'special'])),
      name: v.optional(v.string()),
    }),
  ),
  opening: v.string(),
  glides: ids,
  neverRepeated: v.array(count),
  sheets: v.record(v.string(), ids),
  nations: v.array(v.object(named)),
  aircraft: v.array(
    v.object({
      ...named,
      nations: ids,
      sheet: v.string(),
      stability: v.picklist(STABILITIES),
      boxes: each(PARTS, count),
      guns: each(['fixed', 'observer'], v.array(gun)),
    }),
  ),
  guns: v.object({
    types: v.record(v.string(), gun),
    cost: bursts,
    belt: count,
    jamsOn: score,
    clearsOn: score,
  }),
  damage: v.object({
    attack: v.object({
      range: v.array(modifier),
      burst: bursts,
      twoGuns: modifier,
      observer: modifier,
      stability: each(STABILITIES, modifier),
      along: modifier,
    }),
    hits: v.array(v.object({ from: v.optional(modifier), to: v.optional(modifier), hits: count })),
    locations: v.array(locationSchema),
    crewDiesOn: score,
    fire: v.object({ burns: count, goesOutOn: score }),
    smoke: each(['clearsOn', 'ignitesOn'], score),
  }),
  mission: v.object({
    turns: whole(1, 200),
    columns: whole(1, 99),
    rows: whole(1, 99),
    frontLine: count,
    startRows: each(SIDES, count),
    tailingRange: count,
    xp: each(['turn', 'kill', 'promotion'], whole(0, 1000)),
  }),
});

export const tablesSchema = v.pipe(shape, v.check(complete));
