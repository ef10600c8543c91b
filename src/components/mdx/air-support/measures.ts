import { ContentMistake } from '../../../data/mistake.ts';
import { interceptionAdvice } from '../../../engine/air-support/advice.ts';
import { killOdds } from '../../../engine/air-support/attack-odds.ts';
import { flightOdds } from '../../../engine/air-support/flight.ts';
import { sideTurns } from '../../../engine/air-support/game.ts';
import { gameFlights, gameKills } from '../../../engine/air-support/game-odds.ts';
import { callChance, interceptChance, spendDie } from '../../../engine/air-support/pool.ts';
import { chanceOfAtLeast, type Distribution, mean } from '../../../engine/dice/distribution.ts';
import { decimal, percent } from '../../../islands/ui/words.ts';
import { type Attributes, type Scenario, scenarioOf } from './scenario.ts';

/** B's choice when A's first call succeeds with one scoring die. */
const firstAdvice = ({ rules, game, habits }: Scenario) =>
  interceptionAdvice(
    rules,
    game,
    { turn: 1, side: 'a', pools: spendDie(game.pools, 'a'), scoringDice: 1 },
    habits,
  );

/** The weakest case for intercepting: over both sides, every turn, every pool up to the game's, and every habit. */
function leastBreakEven({ rules, game }: Scenario): number {
  const upTo = (most: number) => Array.from({ length: most }, (_, n) => n + 1);
  const allPools = upTo(game.pools.a).flatMap((a) => upTo(game.pools.b).map((b) => ({ a, b })));
  const allHabits = [false, true].flatMap((a) => [false, true].map((b) => ({ a, b })));
  const choices = sideTurns(game).flatMap((turn) =>
    allPools.map((pools) => ({ ...turn, pools, scoringDice: 1 })),
  );
  return Math.min(
    ...choices.flatMap((incoming) =>
      allHabits.map((habits) => interceptionAdvice(rules, game, incoming, habits).breakEven),
    ),
  );
}

const firstFlight = ({ rules, game }: Scenario) => flightOdds(rules, game.pools.a);

const COUNTS: Record<string, (scenario: Scenario) => Distribution> = {
  'flights-a': ({ rules, game, habits }) => gameFlights(rules, game, habits, 'a'),
  'flights-b': ({ rules, game, habits }) => gameFlights(rules, game, habits, 'b'),
  'kills-a': ({ rules, game, habits, attack }) => gameKills(rules, game, habits, attack),
  'kills-if-sure': ({ rules, game, habits, attack }) =>
    gameKills({ ...rules, tables: { ...rules.tables, callScore: 1 } }, game, habits, attack),
  'flight-size': firstFlight,
  'flight-kills': (scenario) => killOdds(scenario.rules, scenario.attack)(firstFlight(scenario)),
};

const CHANCES: Record<string, (scenario: Scenario) => number> = {
  call: ({ rules, game }) => callChance(rules, game.pools.a),
  stop: ({ rules, game }) => interceptChance(rules, game.pools.b),
};

const AMOUNTS: Record<string, (scenario: Scenario) => number> = {
  'flights-stopped': (scenario) => firstAdvice(scenario).stops.flights,
  'flights-lost': (scenario) => firstAdvice(scenario).costs.flights,
  'aircraft-stopped': (scenario) => firstAdvice(scenario).stops.aircraft,
  'aircraft-lost': (scenario) => firstAdvice(scenario).costs.aircraft,
  'break-even': (scenario) => firstAdvice(scenario).breakEven,
  'least-break-even': leastBreakEven,
};

/** The odds of each count of what `of` names. */
export function spreadOf({ of, ...inputs }: Attributes, file: string): Distribution {
  const count = COUNTS[String(of)];
  if (count) return count(scenarioOf(inputs, file));
  const known = Object.keys({ ...COUNTS, ...CHANCES, ...AMOUNTS }).join(', ');
  throw new ContentMistake(
    file,
    `of="${String(of)}" cannot be worked out here.`,
    `Use one of: ${known}.`,
  );
}

/** One figure. For a count it is the mean, or with `least` or `most` the chance of that range. */
export function figureOf({ least, most, ...attributes }: Attributes, file: string) {
  const { of, ...inputs } = attributes;
  const [chance, amount] = [CHANCES[String(of)], AMOUNTS[String(of)]];
  const plain = (value: number) => decimal(value);
  if (chance) return { value: chance(scenarioOf(inputs, file)), format: percent };
  if (amount) return { value: amount(scenarioOf(inputs, file)), format: plain };
  const odds = spreadOf(attributes, file);
  if (least === undefined && most === undefined) return { value: mean(odds), format: plain };
  const value =
    chanceOfAtLeast(odds, Number(least ?? 0)) - chanceOfAtLeast(odds, Number(most ?? Infinity) + 1);
  return { value, format: percent };
}
