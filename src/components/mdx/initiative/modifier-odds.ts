import { chanceOfInitiative } from '../../../engine/initiative/contest.ts';
import type { Side } from '../../../engine/sides.ts';

/** Side A's chance at these modifiers, when `tiesTo` is the larger side. */
export const chanceAt = (a: number, b: number, tiesTo?: Side): number =>
  chanceOfInitiative('a', { method: 'edge', modifiers: { a, b }, tiesTo });

export const NUMBERS = [
  { name: 'Fewer aircraft', tiesTo: 'b' },
  { name: 'Equal numbers', tiesTo: undefined },
  { name: 'More aircraft', tiesTo: 'a' },
] as const;
