import type { House } from '../house.ts';
import { manoeuvre, manoeuvreId, onSheet } from './manoeuvre.ts';
import { inForce, MOVE_TESTS, type MoveTest } from './rules.ts';
import type { Aircraft, DogfightTables, Letter, Manoeuvre } from './tables.ts';

/** All that decides which moves are open to a pilot. */
export interface Flyer {
  readonly aircraft: Aircraft;
  readonly last: Manoeuvre;
  readonly novice?: boolean;
  readonly gliding?: boolean;
  readonly burning?: boolean;
}

export const mayRepeat = (
  tables: DogfightTables,
  house: House,
  last: Manoeuvre,
  move: Manoeuvre,
): boolean =>
  inForce(house, 'repeat-specials') &&
  manoeuvreId(last) === manoeuvreId(move) &&
  !tables.neverRepeated.includes(move.number);

const opposite = (a: Letter, b: Letter): boolean => a !== b && a !== 'S' && b !== 'S';

/** Every test that the move fails; none if it is legal. */
export function brokenRules(
  tables: DogfightTables,
  house: House,
  flyer: Flyer,
  move: Manoeuvre,
): MoveTest[] {
  const { aircraft, last, novice, gliding, burning } = flyer;
  const special = move.kind === 'special';
  const fails: Record<MoveTest, boolean | undefined> = {
    'aircraft-sheet': !onSheet(tables, aircraft, move),
    'speed-change': !gliding && Math.abs(move.speed - last.speed) > 1,
    'stall-once': move.kind === 'stall' && last.kind === 'stall',
    'special-after-straight':
      special && last.kind !== 'straight' && !mayRepeat(tables, house, last, move),
    'reverse-turn': aircraft.stability !== 'C' && opposite(last.letter, move.letter),
    gliding: gliding && !tables.glides.includes(manoeuvreId(move)),
    'novice-limits': novice && special,
    'burning-limits': burning && special,
  };
  return MOVE_TESTS.filter((test) => fails[test]);
}

export const legalMoves = (tables: DogfightTables, house: House, flyer: Flyer): Manoeuvre[] =>
  tables.chart.filter((move) => brokenRules(tables, house, flyer, move).length === 0);

/** What an aircraft flies with no legal order: the straight on its sheet nearest its last speed. */
export function moveWithoutOrder(
  tables: DogfightTables,
  { aircraft, last, gliding }: Flyer,
): Manoeuvre {
  if (gliding) return manoeuvre(tables, tables.glides[0] ?? tables.opening);
  const gap = (move: Manoeuvre) => Math.abs(move.speed - last.speed);
  return tables.chart
    .filter((move) => move.kind === 'straight' && onSheet(tables, aircraft, move))
    .reduce((best, move) => (gap(move) < gap(best) ? move : best));
}
