import type { AirSupportRules } from '../engine/air-support/rules.ts';
import type { ClubRules } from '../engine/dice/club.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import type { InitiativeRules } from '../engine/initiative/rules.ts';
import { type Change, GAMES, type GameId } from '../engine/ruleset.ts';
import { airSupportSchema } from './air-support.ts';
import { type Setting, settingsOf } from './catalogue.ts';
import { dogfightSchema } from './dogfight.ts';
import { initiativeSchema } from './initiative.ts';
import { resolveWithinLimits } from './limits.ts';
import { readSet, type SetEntry, type SetProblem } from './read-set.ts';
import { type HouseChanges, resolve } from './resolve.ts';

export interface RulesByGame {
  readonly dogfight: DogfightRules;
  readonly initiative: InitiativeRules;
  readonly 'air-support': AirSupportRules;
  readonly club: ClubRules;
}

const SCHEMAS = {
  dogfight: dogfightSchema,
  initiative: initiativeSchema,
  'air-support': airSupportSchema,
};

/** The games whose books are published. */
export const gamesIn = (rules: RulesByGame): GameId[] =>
  GAMES.filter((game) => !rules[game].missing);

export const allSettings = (standard: RulesByGame): Setting[] => [
  ...gamesIn(standard).flatMap((game) => settingsOf(SCHEMAS[game], standard[game])),
  ...standard.club.settings,
];

/** Every game under some house rules and a `set`. What cannot be used is left out, and named. */
export interface Variant {
  readonly rules: RulesByGame;
  /** What `set` asks for, even where that is the standard value. */
  readonly set: readonly Change[];
  readonly problems: readonly SetProblem[];
}

export function readVariant(
  standard: RulesByGame,
  settings: readonly Setting[],
  houseRules: readonly HouseChanges[],
  entries: readonly SetEntry[],
): Variant {
  const { changes: set, problems } = readSet(settings, entries);
  function under<Game extends GameId>(game: Game): RulesByGame[Game] {
    const { rules, refused } = resolveWithinLimits(SCHEMAS[game], standard[game], houseRules, set);
    for (const { change, reason } of refused) {
      const { key } = change;
      const label = settings.find((setting) => setting.key === key)?.label;
      problems.push({
        key,
        message: `${label} (${key}) cannot be ${change.value} as things stand. ${reason}`,
        brief: reason,
      });
    }
    return rules;
  }
  const rules = {
    dogfight: under('dogfight'),
    initiative: under('initiative'),
    'air-support': under('air-support'),
    club: resolve(standard.club, houseRules, set),
  };
  return { rules, set, problems };
}
