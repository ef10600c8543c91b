import { FACES } from '../dice/faces.ts';
import type { Rolling } from '../dice/rolling.ts';
import { type BySide, bySide, type Side } from '../sides.ts';
import { type Aircraft, ofSide } from './aircraft.ts';
import { modifiersOf, totalFor } from './modifiers.ts';
import type { Citation, SideMethod } from './rules.ts';
import type { InitiativeTables } from './tables.ts';

/** Everything that a roll between the sides depends on. */
export interface Contest {
  readonly method: SideMethod;
  readonly modifiers: BySide<number>;
  /** The side that wins a tie. Without one, a tie is rolled again. */
  readonly tiesTo: Side | undefined;
}

export interface Round {
  readonly faces: BySide<number>;
  /** Modified, and held to 1–6. */
  readonly scores: BySide<number>;
  readonly winner: Side | undefined;
  readonly rule: Citation;
}

export interface Initiative {
  readonly winner: Side;
  /** Ties that were rolled again, then the roll that decided it. */
  readonly rounds: readonly Round[];
}

const greater = ({ a, b }: BySide<number>): Side | undefined =>
  a === b ? undefined : a > b ? 'a' : 'b';

export function contestOf(
  aircraft: readonly Aircraft[],
  tables: InitiativeTables,
  method: SideMethod,
): Contest {
  if (method !== 'edge') return { method, modifiers: { a: 0, b: 0 }, tiesTo: undefined };
  const modifiers = modifiersOf(aircraft, tables);
  return {
    method,
    modifiers: bySide((side) => totalFor(side, modifiers)),
    tiesTo: greater(bySide((side) => ofSide(side, aircraft).length)),
  };
}

export const scoreOf = (face: number, modifier: number): number =>
  Math.min(6, Math.max(1, face + modifier));

export function judge({ method, modifiers, tiesTo }: Contest, faces: BySide<number>): Round {
  const scores = bySide((side) => scoreOf(faces[side], modifiers[side]));
  const higher = greater(scores);
  const rule = method !== 'edge' ? method : higher ? 'higher-roll-wins' : 'initiative-tie';
  return { faces, scores, winner: higher ?? tiesTo, rule };
}

/** Calls for two dice at a time, side A's first, until one side has the initiative. */
export function* rollForInitiative(contest: Contest): Rolling<'roll' | 'roll-again', Initiative> {
  const rounds: Round[] = [];
  for (;;) {
    const [a = 1, b = 1] = yield { purpose: rounds.length ? 'roll-again' : 'roll', dice: 2 };
    const round = judge(contest, { a, b });
    rounds.push(round);
    if (round.winner) return { winner: round.winner, rounds };
  }
}

/** The 36 ways that one throw can fall, a row for each face of side A's die. */
export const everyRound = (contest: Contest): Round[][] =>
  FACES.map((a) => FACES.map((b) => judge(contest, { a, b })));

/** How many of the 36 throws each side wins. The rest are rolled again. */
export function winningThrows(contest: Contest): BySide<number> {
  const rounds = everyRound(contest).flat();
  return bySide((side) => rounds.filter(({ winner }) => winner === side).length);
}

export function chanceOfInitiative(side: Side, contest: Contest): number {
  const wins = winningThrows(contest);
  // Rolling again repeats the same odds, so the undecided throws simply drop out.
  return wins[side] / (wins.a + wins.b);
}
