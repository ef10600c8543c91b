import {
  branch,
  certain,
  chanceOfScore,
  type Distribution,
  successes,
  sumOfDice,
} from '../dice/distribution.ts';
import { callChance } from './pool.ts';
import { plays, type Ruleset } from './rules.ts';

export const sizeOnDie = ({ tables }: Ruleset, face: number): number =>
  tables.flightSizes[face - 1] ?? 0;

/** The flight's size where a house rule settles it without a roll. */
export function sizeWithoutRoll(rules: Ruleset, scoringDice: number): number | undefined {
  if (plays(rules, 'fixed-flight')) return rules.tables.fixedFlight;
  return plays(rules, 'plane-per-success') ? scoringDice : undefined;
}

/** The aircraft in a flight whose call had this many scoring dice. */
export function sizeOdds(rules: Ruleset, scoringDice: number): Distribution {
  const settled = sizeWithoutRoll(rules, scoringDice);
  if (settled !== undefined) return certain(settled);
  return branch(sumOfDice(1), (face) => certain(sizeOnDie(rules, face)));
}

/** The aircraft in a flight, given that a pool of this many dice has called one. */
export function flightOdds(rules: Ruleset, dice: number): Distribution {
  const called = callChance(rules, dice);
  const scoring = successes(dice, chanceOfScore(rules.tables.callScore));
  return branch(
    scoring.map((p, count) => (count === 0 ? 0 : p / called)),
    (count) => sizeOdds(rules, count),
  );
}
