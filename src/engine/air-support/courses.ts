import { certain, type Distribution } from '../dice/distribution.ts';
import { enemyOf, type Side } from '../sides.ts';
import type { Habits } from './game.ts';
import { callChance, interceptChance, type Pools, spendDie } from './pool.ts';
import type { Ruleset } from './rules.ts';

/**
 * Every way the game can have reached these pools. `tally[n]` is the chance of being here with a
 * running total of n, so a tally sums to the chance of the pools and not to 1.
 */
export interface Course {
  readonly pools: Pools;
  readonly tally: Float64Array;
}

/** What a flight that gets through adds to the tally, by the dice in the pool that called it. */
export type Gain = (dice: number) => Distribution;

const NOTHING = certain(0);
export const NO_GAIN: Gain = () => NOTHING;

export const startFrom = (pools: Pools): Course[] => [{ pools, tally: Float64Array.of(1) }];

/** Adds up shares of one whole, count by count. */
export function combine(a: Distribution, b: Distribution): Distribution {
  const [sum, shorter] = a.length >= b.length ? [[...a], b] : [[...b], a];
  for (let n = 0; n < shorter.length; n++) sum[n] = (sum[n] ?? 0) + (shorter[n] ?? 0);
  return sum;
}

/** The chances that `side` calls a flight from these pools, and that it is then stopped. */
export function turnChances(rules: Ruleset, habits: Habits, side: Side, pools: Pools) {
  const enemy = enemyOf(side);
  const called = callChance(rules, pools[side]);
  return { called, stopped: habits[enemy] ? called * interceptChance(rules, pools[enemy]) : 0 };
}

/** Adds a share of one tally to another, raised by `gained`. A whole game's odds spend their time here. */
function pour(into: Float64Array, tally: Float64Array, share: number, gained: number): void {
  if (share === 0) return;
  for (let n = 0; n < tally.length; n++) {
    into[n + gained] = (into[n + gained] ?? 0) + share * (tally[n] ?? 0);
  }
}

/** Too small to change a sum of chances in double precision, but most of the work at the limits. */
const NEGLIGIBLE = 1e-21;

const trim = ({ pools, tally }: Course): Course => ({
  pools,
  tally: tally.subarray(0, tally.findLastIndex((p) => p > NEGLIGIBLE) + 1),
});

/** Takes every course through one side's turn, merging those that end with the same pools. */
export function advance(
  rules: Ruleset,
  habits: Habits,
  side: Side,
  courses: readonly Course[],
  gain: Gain,
): Course[] {
  const longest = Math.max(
    ...courses.map(({ pools, tally }) => tally.length + gain(pools[side]).length - 1),
  );
  const next = new Map<string, Course>();
  const tallyAt = (pools: Pools) => {
    const key = `${pools.a}:${pools.b}`;
    const course = next.get(key) ?? { pools, tally: new Float64Array(longest) };
    next.set(key, course);
    return course.tally;
  };
  const enemy = enemyOf(side);
  for (const { pools, tally } of courses) {
    const { called, stopped } = turnChances(rules, habits, side, pools);
    const spent = spendDie(pools, side);
    pour(tallyAt(spent), tally, 1 - called, 0);
    const afterCall = tallyAt(habits[enemy] ? spendDie(spent, enemy) : spent);
    pour(afterCall, tally, stopped, 0);
    gain(pools[side]).forEach((p, gained) =>
      pour(afterCall, tally, p * (called - stopped), gained),
    );
  }
  return [...next.values()].map(trim).filter(({ tally }) => tally.length > 0);
}
