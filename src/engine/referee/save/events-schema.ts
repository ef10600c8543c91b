import * as v from 'valibot';
import { manoeuvreId } from '../../dogfight/manoeuvre.ts';
import { BURSTS, type DogfightTables, PARTS, SIDES, STATIONS } from '../../dogfight/tables.ts';
import { FACINGS } from '../../hex/facing.ts';
import type { GameEvent } from '../events.ts';
import { each, locationSchema, whole } from './tables-schema.ts';

const count = whole(0, 1_000_000);
const face = whole(1, 6);
const station = v.picklist(STATIONS);
const crewman = v.picklist(['pilot', 'observer']);
const health = v.picklist(['fit', 'wounded', 'dead']);
const gunStates = v.array(v.object({ jammed: v.boolean(), spent: count }));
const guns = each(STATIONS, gunStates);

export const careerSchema = v.object({ xp: count, victories: count, novice: v.boolean() });

const sheet = v.object({
  boxes: each(PARTS, whole(0, 99)),
  pilot: health,
  observer: v.optional(health),
  blaze: v.picklist(['none', 'smoke', 'fire']),
});

const shotOutcome = {
  range: count,
  along: v.boolean(),
  value: whole(-999, 999),
  score: whole(-999, 999),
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
export function eventSchema(tables: DogfightTables, pilots: number): v.GenericSchema<GameEvent> {
  const pilot = whole(0, pilots - 1);
  const order = { pilot, move: v.picklist(tables.chart.map(manoeuvreId)) };
  const position = v.object({
    hex: v.object({ column: whole(1, tables.mission.columns), row: whole(1, tables.mission.rows) }),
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
    aircraft: v.picklist(tables.aircraft.map(({ id }) => id)),
    ...position.entries,
    ...careerSchema.entries,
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
    left: v.optional(v.picklist(SIDES)),
  });
  const kill = v.object({
    victim: pilot,
    cause: v.picklist(['shot', 'fire', 'glide']),
    victor: v.optional(pilot),
    sharers: v.array(pilot),
    xp: count,
  });

  return v.variant('type', [
    event('start', { pilots: v.pipe(v.array(starter), v.length(pilots)) }),
    event('quarry', { pilot, quarry: pilot }),
    event('rings', { rings: v.array(ring) }),
    event('orders', {
      orders: v.array(v.object(order)),
      refused: v.array(v.object({ pilot, code: v.string() })),
    }),
    event('letter', { tailer: pilot, ...order, ordered: v.boolean() }),
    event('move', { moves: v.array(flown) }),
    event('declare', { declarations: v.array(v.object(declaration)) }),
    event('die', { face }),
    event('fire', { shots: v.array(v.object({ ...declaration, ...shotOutcome })) }),
    event('upkeep', {
      aircraft: v.array(v.object({ pilot, steps: v.array(upkeepStep), sheet, guns })),
      kills: v.array(kill),
      careers: v.pipe(v.array(careerSchema), v.length(pilots)),
      ends: v.boolean(),
    }),
    event('overrule', {
      pilot,
      reason: v.string(),
      position: v.optional(position),
      sheet: v.optional(sheet),
      guns: v.optional(guns),
    }),
  ]);
}
