import { chanceOfAtLeast, type Distribution, mean, successes } from './distribution.ts';
import type { Handful, Roll } from './notation.ts';

/** The chance of each total, from the lowest that can be rolled to the highest. */
export interface RollOdds {
  readonly lowest: number;
  readonly chances: Distribution;
}

// A hundred d100 have ten thousand totals, so the working is in typed arrays.
type Chances = Float64Array;

/** Too small to change any sum of chances, so a case this rare need not be worked through. */
const NEGLIGIBLE = 1e-20;

/** Adds a die numbered from 0. `from` has noughts after its last total, up to the new `length`. */
function addDie(from: Chances, faces: number, into: Chances, length: number): void {
  const each = 1 / faces;
  let sum = 0;
  for (let n = 0; n < faces; n++) into[n] = (sum += from[n] ?? 0) * each;
  for (let n = faces; n < length; n++)
    into[n] = (sum += (from[n] ?? 0) - (from[n - faces] ?? 0)) * each;
}

/** Takes four of `a` at each pass over `b`, which is three times as quick as one. */
function addCounts(a: Chances, b: Chances): Chances {
  const sum = new Float64Array(a.length + b.length + 6);
  const padded = new Float64Array(b.length + 3);
  padded.set(b);
  for (let i = 0; i < a.length; i += 4) {
    const [a0 = 0, a1 = 0, a2 = 0, a3 = 0] = a.subarray(i, i + 4);
    let [b1, b2, b3] = [0, 0, 0];
    for (let j = 0; j < padded.length; j++) {
      const b0 = padded[j] ?? 0;
      sum[i + j] = (sum[i + j] ?? 0) + a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3;
      b3 = b2;
      b2 = b1;
      b1 = b0;
    }
  }
  return sum.subarray(0, a.length + b.length - 1);
}

/** The chance of each number of successes, for a chance above 0. */
function binomial(tries: number, chance: number): Chances {
  const odds = new Float64Array(tries + 1);
  odds[tries] = chance ** tries;
  for (let n = tries; n > 0; n--)
    odds[n - 1] = ((odds[n] ?? 0) * n * (1 - chance)) / ((tries - n + 1) * chance);
  return odds;
}

/**
 * The sum of the highest `kept` dice, less `kept`. Given the lowest face that is kept and how many
 * dice beat it, those dice are fair dice of the faces above, and the other kept dice all show it.
 */
function highest(dice: number, faces: number, kept: number): Chances {
  const odds = new Float64Array(kept * (faces - 1) + 1);
  for (let face = 1; face <= faces; face++) {
    const above = faces - face;
    const notBeating = binomial(dice, face / faces);
    const cases = Array.from({ length: above ? kept : 1 }, (_, beating) => {
      const matching = binomial(dice - beating, 1 / face).subarray(kept - beating);
      return (notBeating[dice - beating] ?? 0) * matching.reduce((sum, chance) => sum + chance);
    });
    const most = cases.findLastIndex((chance) => chance > NEGLIGIBLE);
    if (most < 0) continue;

    // Horner's rule: each die that beats the face is added to all the cases that have it.
    let excess = new Float64Array(most * above + 1);
    let spare = excess.slice();
    for (let beating = most; beating >= 0; beating--) {
      if (beating < most) addDie(excess, above, spare.subarray(1), (most - beating) * above);
      spare[0] = cases[beating] ?? 0;
      [excess, spare] = [spare, excess];
    }
    for (let n = 0, at = kept * (face - 1); n < excess.length; n++, at++)
      odds[at] = (odds[at] ?? 0) + (excess[n] ?? 0);
  }
  return odds;
}

function withHandful(odds: Chances, { sign, dice, faces, keep, score }: Handful): Chances {
  if (score) {
    const count = Float64Array.from(score > 1 ? successes(dice, (faces - score + 1) / faces) : [1]);
    return addCounts(odds, sign < 0 ? count.reverse() : count);
  }
  if (keep && keep.dice < dice) {
    // Keeping the lowest and taking away each turn the odds end for end.
    const sum = highest(dice, faces, keep.dice);
    return addCounts(odds, sign < 0 === (keep.end === 'lowest') ? sum : sum.reverse());
  }
  let sum = new Float64Array(odds.length + dice * (faces - 1));
  let spare = sum.slice();
  sum.set(odds);
  for (let n = 1; n <= dice; n++) {
    addDie(sum, faces, spare, odds.length + n * (faces - 1));
    [sum, spare] = [spare, sum];
  }
  return sum;
}

/** The lowest and highest totals. */
export function reachOf({ handfuls, add }: Roll): [lowest: number, highest: number] {
  const reach: [number, number] = [add, add];
  for (const { sign, dice, faces, keep, score } of handfuls) {
    const counted = keep?.dice ?? dice;
    const [least, most] = score ? [score > 1 ? 0 : dice, dice] : [counted, counted * faces];
    reach[0] += sign > 0 ? least : -most;
    reach[1] += sign > 0 ? most : -least;
  }
  return reach;
}

export const rollOdds = (roll: Roll): RollOdds => ({
  lowest: reachOf(roll)[0],
  // A sliding sum can leave the rarest totals a rounding error below nothing.
  chances: Array.from(roll.handfuls.reduce(withHandful, Float64Array.of(1)), (chance) =>
    Math.max(0, chance),
  ),
});

export const meanOf = ({ lowest, chances }: RollOdds): number => lowest + mean(chances);

/** The chance of a total from `from` to `to`. */
export function chanceBetween({ lowest, chances }: RollOdds, from: number, to = Infinity): number {
  if (from <= lowest && to >= lowest + chances.length - 1) return 1;
  const upTo = chances.slice(0, Math.max(0, to - lowest + 1));
  return Math.min(1, chanceOfAtLeast(upTo, from - lowest));
}
