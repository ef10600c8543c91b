// The tables as `dicta/engine` exports them, and as `<Value of>` first named their figures.
import type { Gun } from '../engine/dogfight/tables.ts';
import type { GameId } from '../engine/ruleset.ts';
import type { RulesByGame } from '../settings/variant.ts';

/** Each name that `<Value>` once had for a setting, with the setting's key. */
export const RELEASED_FIGURES: ReadonlyMap<string, string> = new Map([
  ['air-support.callScore', 'air-support.call'],
  ['air-support.interceptScore', 'air-support.intercept'],
  ['air-support.flightSizes', 'air-support.flight-size'],
  ['air-support.placingInches', 'air-support.inches.placing'],
  ['air-support.waveOffInches', 'air-support.inches.wave-off'],
  ['air-support.coverInches', 'air-support.inches.cover'],
  ['air-support.rangingPenalties', 'air-support.ranging-in'],
  ['air-support.rerollHitsUpTo', 'air-support.re-roll.hits-up-to'],
  ['air-support.rerollMissesFrom', 'air-support.re-roll.misses-from'],
  ['air-support.fixedFlight', 'air-support.house-rules.fixed-flight'],
  ['air-support.flatCoverPenalty', 'air-support.house-rules.flat-cover'],
  ['initiative.table.width', 'initiative.table.west-to-east'],
  ['initiative.table.depth', 'initiative.table.north-to-south'],
]);

function dogfight({ dogfight: rules }: RulesByGame) {
  const { chart, opening, glides, neverRepeated, sheets, nations, mission } = rules;
  const { types, cost, belt, jamsOn, clearsOn } = rules.guns;
  const { attack, hits, locations, crewDiesOn, fire, smoke } = rules.damage;
  const inFull = (guns: readonly Gun[]) => guns.flatMap(({ type }) => types[type] ?? []);
  return {
    ...{ chart, opening, glides, neverRepeated, sheets, nations, mission },
    aircraft: rules.aircraft.map(
      ({ id, name, also, nations, side, sheet, stability, boxes, guns }) => ({
        ...{ id, name, also, nations, side, sheet, stability, boxes },
        guns: { fixed: inFull(guns.fixed), observer: inFull(guns.observer) },
      }),
    ),
    guns: { types, cost, belt, jamsOn, clearsOn },
    damage: { attack, hits, locations, crewDiesOn, fire, smoke },
  };
}

const initiative = ({ initiative: { modifiers, table } }: RulesByGame) => ({
  modifiers: {
    'most-agile': modifiers.mostAgile,
    'best-pilot': modifiers.bestPilot,
    'least-agile': modifiers.leastAgile,
    'worst-pilot': modifiers.worstPilot,
  },
  table: { width: table.westToEast, depth: table.northToSouth },
});

const airSupport = ({ 'air-support': rules }: RulesByGame) => ({
  levels: rules.levels,
  callScore: rules.call,
  interceptScore: rules.intercept,
  flightSizes: rules.flightSize,
  placingInches: rules.inches.placing,
  waveOffInches: rules.inches.waveOff,
  coverInches: rules.inches.cover,
  rangingPenalties: rules.rangingIn,
  rerollHitsUpTo: rules.reRoll.hitsUpTo,
  rerollMissesFrom: rules.reRoll.missesFrom,
  fixedFlight: rules.houseRules.fixedFlight,
  flatCoverPenalty: rules.houseRules.flatCover,
});

export function releasedTables(standard: RulesByGame) {
  const of = <Tables>(game: GameId, tables: (rules: RulesByGame) => Tables) =>
    standard[game].missing ? ({} as Tables) : tables(standard);
  return {
    dogfight: of('dogfight', dogfight),
    initiative: of('initiative', initiative),
    airSupport: of('air-support', airSupport),
  };
}
