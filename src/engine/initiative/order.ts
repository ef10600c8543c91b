import { enemyOf, type Side } from '../sides.ts';
import { type Aircraft, isPlaced, ofSide, type Placed } from './aircraft.ts';
import { QUALITIES, type Quality, worseFirst } from './ratings.ts';
import type { Citation, SideMethod } from './rules.ts';
import { distanceFrom, type Edge, type Table, tableHolding } from './table.ts';

/** Why an aircraft moves before the next one, when the two were level. */
export interface TieBreak {
  readonly by: 'pilot' | 'agility' | 'initiative' | 'owner' | 'rolling-again';
  readonly before: Aircraft;
  readonly rule: Citation;
}

/** What gave an aircraft its place in the order. */
type Placing =
  | { readonly by: 'distance'; readonly inches: number }
  | { readonly by: 'dice'; readonly faces: readonly number[] }
  | { readonly by: 'loser' | 'winner' | 'turn' | 'leftover' };

export interface Move {
  readonly aircraft: Aircraft;
  readonly placing: Placing;
  readonly rule: Citation;
  readonly tieBreak?: TieBreak | undefined;
}

export const DIRECTIONS = ['up', 'down'] as const;

/** What the winner names under `quality-ladder`. */
export interface Ladder {
  readonly rung: Quality;
  readonly direction: (typeof DIRECTIONS)[number];
}

/** Who won, and what he chose. Each method reads only the choice that it offers. */
export interface Decision {
  readonly winner: Side;
  readonly edge?: Edge | undefined;
  readonly ladder?: Ladder;
}

export const NOVICES_FIRST: Ladder = { rung: 'novice', direction: 'up' };

export const ratingThatDiffers = (one: Aircraft, next: Aircraft) =>
  one.quality !== next.quality ? 'pilot' : one.agility !== next.agility ? 'agility' : undefined;

function edgeTieBreak(one: Aircraft, before: Aircraft): TieBreak {
  const by = ratingThatDiffers(one, before) ?? (one.side === before.side ? 'owner' : 'initiative');
  return { by, before, rule: by === 'owner' ? 'owner-chooses-order' : 'equal-distance' };
}

function fromEdge(aircraft: readonly Placed[], winner: Side, edge: Edge, least: Table): Move[] {
  const positions = aircraft.map(({ position }) => position);
  const table = tableHolding(positions, least);
  const inches = (one: Placed): number => distanceFrom(edge, one.position, table);
  const won = (one: Placed): number => Number(one.side === winner);
  const sorted = [...aircraft].sort(
    (p, q) => inches(p) - inches(q) || worseFirst(p, q) || won(p) - won(q) || p.number - q.number,
  );
  return sorted.map((one, place) => {
    const next = sorted[place + 1];
    return {
      aircraft: one,
      placing: { by: 'distance', inches: inches(one) },
      rule: 'nearest-moves-first',
      tieBreak: next && inches(next) === inches(one) ? edgeTieBreak(one, next) : undefined,
    };
  });
}

function sideAfterSide(aircraft: readonly Aircraft[], winner: Side): Move[] {
  return [...ofSide(enemyOf(winner), aircraft), ...ofSide(winner, aircraft)].map((one) => ({
    aircraft: one,
    placing: { by: one.side === winner ? 'winner' : 'loser' },
    rule: 'high-roll',
  }));
}

function takingTurns(aircraft: readonly Aircraft[], starter: Side, rule: Citation): Move[] {
  const first = ofSide(starter, aircraft);
  const second = ofSide(enemyOf(starter), aircraft);
  const pairs = Math.min(first.length, second.length);
  const paired = second.slice(0, pairs).flatMap((one, n) => [...first.slice(n, n + 1), one]);
  return [...paired, ...first.slice(pairs), ...second.slice(pairs)].map((one, place) => ({
    aircraft: one,
    placing: { by: place < paired.length ? 'turn' : 'leftover' },
    rule,
  }));
}

/** The pilot qualities in the order they move, wrapping round from one end to the other. */
function rungsOf({ rung, direction }: Ladder): Quality[] {
  const rungs = direction === 'up' ? [...QUALITIES] : [...QUALITIES].reverse();
  const start = rungs.indexOf(rung);
  return [...rungs.slice(start), ...rungs.slice(0, start)];
}

/** The edge method gives no order until there is an edge and every aircraft has a position. */
export function orderOfMovement(
  aircraft: readonly Aircraft[],
  { winner, edge, ladder = NOVICES_FIRST }: Decision,
  table: Table,
  method: SideMethod,
): Move[] | undefined {
  switch (method) {
    case 'edge':
      return edge && aircraft.every(isPlaced) ? fromEdge(aircraft, winner, edge, table) : undefined;
    case 'high-roll':
      return sideAfterSide(aircraft, winner);
    case 'alternate':
      return takingTurns(aircraft, enemyOf(winner), method);
    case 'quality-ladder':
      return rungsOf(ladder).flatMap((rung) => {
        const onRung = aircraft.filter(({ quality }) => quality === rung);
        return takingTurns(onRung, winner, method);
      });
  }
}
