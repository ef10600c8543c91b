import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { EVEN_WITHIN, totalPoints } from '../engine/referee/points.ts';
import { aircraftOf, MOST_A_SIDE, type Plan } from './plan.ts';

export const flightPoints = (rules: DogfightRules, flight: readonly string[]): number =>
  totalPoints(
    rules,
    flight.map((id) => aircraftOf(rules, id)),
  );

const gapIn = (rules: DogfightRules, { ours, theirs }: Plan): number => {
  const points = [ours, theirs].map((flight) => flightPoints(rules, flight));
  return 1 - Math.min(...points) / Math.max(...points);
};

export const isEven = (rules: DogfightRules, plan: Plan): boolean =>
  gapIn(rules, plan) <= EVEN_WITHIN;

/** Changes the enemy's flight, an aircraft at a time, until it is even or can come no nearer. */
export function evened(rules: DogfightRules, plan: Plan): Plan {
  if (isEven(rules, plan)) return plan;
  const { theirs } = plan;
  const { side } = aircraftOf(rules, theirs[0]);
  const types = rules.aircraft.filter((each) => each.side === side).map(({ id }) => id);
  const [best] = [
    ...theirs.flatMap((_, place) => types.map((type) => theirs.with(place, type))),
    ...(theirs.length < MOST_A_SIDE ? types.map((type) => [...theirs, type]) : []),
    ...(theirs[1] ? theirs.map((_, place) => theirs.toSpliced(place, 1)) : []),
  ]
    .map((flight) => ({ ...plan, theirs: flight }))
    .sort((a, b) => gapIn(rules, a) - gapIn(rules, b));
  return best && gapIn(rules, best) < gapIn(rules, plan) ? evened(rules, best) : plan;
}
