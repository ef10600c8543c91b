import { certain, type Distribution, mean } from '../dice/distribution.ts';
import { total } from '../dice/rolling.ts';
import type { Side } from '../sides.ts';
import type { Attack } from './attack.ts';
import { killOdds } from './attack-odds.ts';
import { advance, combine, type Gain, NO_GAIN, startFrom, turnChances } from './courses.ts';
import { flightOdds } from './flight.ts';
import { type Game, type Habits, type SideTurn, sideTurns } from './game.ts';
import type { Pools } from './pool.ts';
import type { Ruleset } from './rules.ts';

export interface TurnOdds extends SideTurn {
  /** The mean size of the pool that makes the call. */
  readonly dice: number;
  readonly called: number;
  readonly through: number;
  /** The chance that a flight of each size gets through. These sum to `through`. */
  readonly flight: Distribution;
}

/** Working out a pool's odds is the slow part, and the same few pools come up again and again. */
function once(gain: Gain): Gain {
  const known: Distribution[] = [];
  return (dice) => (known[dice] ??= gain(dice));
}

/** The odds of each of these turns, played in order from these pools. */
export function oddsOfTurns(
  rules: Ruleset,
  start: Pools,
  turns: readonly SideTurn[],
  habits: Habits,
): TurnOdds[] {
  const flightFrom = once((dice) => flightOdds(rules, dice));
  let courses = startFrom(start);
  return turns.map(({ turn, side }) => {
    const odds = { turn, side, dice: 0, called: 0, through: 0, flight: [0] as Distribution };
    for (const { pools, tally } of courses) {
      const chance = tally[0] ?? 0;
      const { called, stopped } = turnChances(rules, habits, side, pools);
      const through = chance * (called - stopped);
      odds.dice += chance * pools[side];
      odds.called += chance * called;
      odds.through += through;
      odds.flight = combine(
        odds.flight,
        flightFrom(pools[side]).map((p) => p * through),
      );
    }
    courses = advance(rules, habits, side, courses, NO_GAIN);
    return odds;
  });
}

export const turnByTurn = (rules: Ruleset, game: Game, habits: Habits): TurnOdds[] =>
  oddsOfTurns(rules, game.pools, sideTurns(game), habits);

/** One side's means over the turns given. `flight[n]` is how many flights of n get through. */
export function meansFor(side: Side, turns: readonly TurnOdds[]) {
  const own = turns.filter((turn) => turn.side === side);
  const flight = own.map((turn) => turn.flight).reduce(combine, [0]);
  return {
    called: total(own.map((turn) => turn.called)),
    flights: total(own.map((turn) => turn.through)),
    aircraft: mean(flight),
    flight,
  };
}

function overGame(
  rules: Ruleset,
  game: Game,
  habits: Habits,
  scorer: Side,
  gain: Gain,
): Distribution {
  let courses = startFrom(game.pools);
  for (const { side } of sideTurns(game)) {
    courses = advance(rules, habits, side, courses, side === scorer ? gain : NO_GAIN);
  }
  return courses.map((course): Distribution => [...course.tally]).reduce(combine);
}

/** The odds of each number of flights that one side gets through in the whole game. */
export const gameFlights = (rules: Ruleset, game: Game, habits: Habits, side: Side): Distribution =>
  overGame(
    rules,
    game,
    habits,
    side,
    once(() => certain(1)),
  );

/** The odds of each number of teams that A destroys, making the same attack on a fresh target each turn. */
export function gameKills(
  rules: Ruleset,
  game: Game,
  habits: Habits,
  attack: Attack,
): Distribution {
  const kills = killOdds(rules, attack);
  return overGame(
    rules,
    game,
    habits,
    'a',
    once((dice) => kills(flightOdds(rules, dice))),
  );
}
