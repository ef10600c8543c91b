import * as v from 'valibot';
import { manoeuvreId } from '../engine/dogfight/manoeuvre.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { ALLIANCES, BURSTS, PARTS, STATIONS } from '../engine/dogfight/tables.ts';
import { FACINGS } from '../engine/hex/facing.ts';
import { type GameEvent, LEVELS } from '../engine/referee/events.ts';
import { locationSchema } from '../settings/dogfight.ts';
import { wholeNumber } from '../settings/kinds.ts';

/** An object with these keys, all of one kind. */
const each = <const Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
) => v.object(v.entriesFromList(keys, schema));

export const count = wholeNumber(0, 1_000_000);
const face = wholeNumber(1, 6);
const station = v.picklist(STATIONS);
const crewman = v.picklist(['pilot', 'observer']);
const health = v.picklist(['fit', 'wounded', 'dead']);
const gunStates = v.array(v.object({ jammed: v.boolean(), spent: count }));
const guns = each(STATIONS, gunStates);

export const careerSchema = v.object({ xp: count, victories: count, novice: v.boolean() });

export const computerSchema = v.optional(v.picklist(LEVELS));

export const marks = { byHand: v.optional(count), again: v.optional(v.boolean()) };

const sheet = v.object({
  boxes: each(PARTS, wholeNumber(0, 99)),
  pilot: health,
  observer: v.optional(health),
  blaze: v.picklist(['none', 'smoke', 'fire']),
});

const shotOutcome = {
  range: count,
  along: v.boolean(),
  value: wholeNumber(-999, 999),
  score: wholeNumber(-999, 999),
  hits: v.array(
    v.object({
      location: locationSchema,
      crew: v.optional(v.object({ who: crewman, health })),
      started: v.optional(v.picklist(['smoke', 'fire'])),
    }),
  ),
  jammed: v.array(v.boolean()),
  sheet,
  throws: v.array(
    v.object({
      purpose: v.variant('for', [
        v.object({ for: v.literal('hits') }),
        v.object({ for: v.literal('location'), hit: count }),
        v.object({ for: v.literal('crew'), hit: count, who: crewman }),
        v.object({ for: v.literal('jam'), gun: count }),
      ]),
      faces: v.array(face),
    }),
  ),
  guns: gunStates,
};

const upkeepStep = v.variant('rule', [
  v.object({ rule: v.literal('fire'), burnt: count, face: v.optional(face) }),
  v.object({ rule: v.literal('smoke'), face }),
  v.object({ rule: v.literal('clearing-a-jam'), station, gun: count, face }),
  v.object({ rule: v.literal('reloading'), station, gun: count }),
]);

const event = <const Type extends GameEvent['type'], Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), ...entries });

/** Events may name only the game's own pilots, manoeuvres, aircraft and hexes. */
export function eventSchemas(rules: DogfightRules, pilots: number) {
  const pilot = wholeNumber(0, pilots - 1);
  const order = { pilot, move: v.picklist(rules.chart.map(manoeuvreId)) };
  const position = v.object({
    hex: v.object({
      column: wholeNumber(1, rules.mission.columns),
      row: wholeNumber(1, rules.mission.rows),
    }),
    facing: v.picklist(FACINGS),
  });
  const declaration = {
    pilot,
    station,
    target: pilot,
    bursts: v.array(v.picklist([...BURSTS, 'none'])),
  };
  const starter = v.object({
    ...each(['player', 'name', 'nation'], v.string()).entries,
    aircraft: v.picklist(rules.aircraft.map(({ id }) => id)),
    ...position.entries,
    ...careerSchema.entries,
    computer: computerSchema,
  });
  const ring = v.object({
    members: v.array(pilot),
    dice: v.array(v.object({ pilot, face })),
    first: pilot,
  });
  const flown = v.object({
    ...order,
    ordered: v.boolean(),
    end: position,
    left: v.optional(v.picklist(ALLIANCES)),
  });
  const kill = v.object({
    victim: pilot,
    cause: v.picklist(['shot', 'fire', 'glide']),
    victor: v.optional(pilot),
    sharers: v.array(pilot),
    xp: count,
  });

  return {
    start: event('start', { pilots: v.pipe(v.array(starter), v.length(pilots)) }),
    quarry: event('quarry', { pilot, quarry: pilot }),
    seat: event('seat', { pilot, computer: computerSchema }),
    rings: event('rings', { rings: v.array(ring), ...marks }),
    orders: event('orders', {
      orders: v.array(v.object(order)),
      withdrawn: v.optional(v.array(pilot)),
      refused: v.array(v.object({ pilot, code: v.string() })),
    }),
    letter: event('letter', { tailer: pilot, ...order, ordered: v.boolean() }),
    move: event('move', { moves: v.array(flown) }),
    declare: event('declare', { declarations: v.array(v.object(declaration)) }),
    die: event('die', { face }),
    fire: event('fire', { shots: v.array(v.object({ ...declaration, ...shotOutcome })), ...marks }),
    upkeep: event('upkeep', {
      aircraft: v.array(v.object({ pilot, steps: v.array(upkeepStep), sheet, guns })),
      kills: v.array(kill),
      careers: v.pipe(v.array(careerSchema), v.length(pilots)),
      ends: v.boolean(),
      ...marks,
    }),
    overrule: event('overrule', {
      pilot,
      reason: v.string(),
      position: v.optional(position),
      sheet: v.optional(sheet),
      guns: v.optional(guns),
      career: v.optional(careerSchema),
      cancels: v.optional(v.array(v.object({ pilot, ...careerSchema.entries }))),
    }),
  } satisfies { [Type in GameEvent['type']]: v.GenericSchema<unknown, GameEvent & { type: Type }> };
}

export const eventSchema = (
  rules: DogfightRules,
  pilots: number,
): v.GenericSchema<unknown, GameEvent> =>
  v.variant('type', Object.values(eventSchemas(rules, pilots)));
