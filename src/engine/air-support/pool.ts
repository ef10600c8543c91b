import { chanceOfScore } from '../dice/distribution.ts';
import type { BySide, Side } from '../sides.ts';
import { plays, type Ruleset } from './rules.ts';

/** The dice in each side's pool: 0 for a side with no air support. */
export type Pools = BySide<number>;

/** A pool loses a die each time it is rolled, but never its last. */
export const spendDie = (pools: Pools, side: Side): Pools =>
  pools[side] > 1 ? { ...pools, [side]: pools[side] - 1 } : pools;

export const interceptScore = (rules: Ruleset): number =>
  plays(rules, 'intercept-on-6') ? 6 : rules.tables.interceptScore;

const chanceOfAny = (dice: number, score: number): number => 1 - (1 - chanceOfScore(score)) ** dice;

export const callChance = (rules: Ruleset, dice: number): number =>
  chanceOfAny(dice, rules.tables.callScore);

export const interceptChance = (rules: Ruleset, dice: number): number =>
  chanceOfAny(dice, interceptScore(rules));
