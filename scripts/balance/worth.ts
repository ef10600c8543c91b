// What an ability adds to its side's chance of winning, from pairs of games on one seed.
import { total } from '../../src/engine/dice/rolling.ts';
import type { DogfightRules } from '../../src/engine/dogfight/rules.ts';
import type { Ability, Aircraft, Alliance } from '../../src/engine/dogfight/tables.ts';
import { loadsFor } from '../../src/engine/missions/ground.ts';
import { otherSide } from '../../src/engine/missions/tasking.ts';
import { scoreboard } from '../../src/engine/referee/scoreboard.ts';
import { effectsOf, suits } from '../../src/pilots/choose-ability.ts';
import { flyRaid, type Raid } from './raids.ts';

/** Whether it can come into play for this aircraft in this mission. */
export const applies = (rules: DogfightRules, ability: Ability, type: Aircraft): boolean =>
  suits(ability, type) &&
  (loadsFor(rules, type) > 0 || effectsOf(ability).some((effect) => effect !== 'bombing'));

export interface Pair {
  /** The pilots who had it, in both games together. */
  readonly holders: number;
  /** How much better a side did with it than against it, from −1 to 1. */
  readonly swing: number;
}

/** First every pilot of one side who can use it has it, and then every such pilot of the other. */
export function flyPair(raid: Raid, ability: Ability): Pair {
  const { rules, types } = raid;
  function result(side: Alliance): number {
    const state = flyRaid(raid, undefined, (type) =>
      type.side === side && applies(rules, ability, type) ? [ability.id] : [],
    );
    const { winner } = scoreboard(rules, state);
    return Number(winner === side) / 2 - Number(winner === otherSide(side)) / 2;
  }
  return {
    holders: types.filter((type) => applies(rules, ability, type)).length,
    swing: result('central') + result('allies'),
  };
}

/** The chance of winning that one pilot's having it adds, and the 95% margin of that. */
export function worthOf(pairs: readonly Pair[]): { worth: number; margin: number } {
  const holders = total(pairs.map((pair) => pair.holders));
  const worth = total(pairs.map(({ swing }) => swing)) / holders;
  const misses = pairs.map((pair) => pair.swing - worth * pair.holders);
  return { worth, margin: (1.96 * Math.hypot(...misses)) / holders };
}
