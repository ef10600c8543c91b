import type { DogfightRules } from '../dogfight/rules.ts';
import type { Aircraft } from '../dogfight/tables.ts';
import { attacks, groundOf, type GroundPiece, isOpenTo, isTwoSeater } from './ground.ts';
import { briefingOf } from './tasking.ts';

export interface Goal {
  /** Every piece that counts towards it. */
  readonly pieces: readonly GroundPiece[];
  readonly needed: number;
  readonly done: number;
  readonly reached: boolean;
}

/** How the attacker stands; nothing in a plain dogfight. `aircraft` is all that took off. */
export function goalOf(
  rules: DogfightRules,
  ground: readonly GroundPiece[],
  aircraft: readonly Aircraft[],
): Goal | undefined {
  const goal = briefingOf(rules)?.goal;
  if (!goal) return undefined;
  const twoSeaters = aircraft.filter((each) => attacks(rules, each) && isTwoSeater(each)).length;
  const needed = Math.min(goal.count, (goal.perTwoSeater ?? Infinity) * Math.max(1, twoSeaters));
  const pieces = ground.filter(({ kindId }) => kindId === goal.piece);
  const done = pieces.filter(({ boxes }) => boxes === 0).length;
  return { pieces, needed, done, reached: done >= needed };
}

/** Whether only a two-seater can do anything towards the goal. */
export function needsTwoSeater(rules: DogfightRules): boolean {
  const [piece] = goalOf(rules, groundOf(rules), [])?.pieces ?? [];
  return Boolean(piece && !isOpenTo(piece, 'fixed'));
}
