import { type Rolling, total } from '../dice/rolling.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import { ALLIANCES } from '../dogfight/tables.ts';
import { rollUpkeep, type UpkeepPurpose } from '../dogfight/upkeep.ts';
import type { Career, PilotId, Upkeep } from './events.ts';
import { killsOf } from './kills.ts';
import { isFlying, type Pilot, survives } from './pilot.ts';
import { relabel } from './relabel.ts';
import type { State } from './state.ts';

export interface EndPurpose {
  readonly step: 'upkeep';
  readonly pilot: PilotId;
  readonly purpose: UpkeepPurpose;
}

/** Upkeep for every aircraft on the map, then kills, experience and promotion. */
export function* rollEndOfTurn(rules: DogfightRules, state: State): Rolling<EndPurpose, Upkeep> {
  const aircraft: Upkeep['aircraft'][number][] = [];
  const after = [...state.pilots];
  for (const pilot of state.pilots.filter(isFlying)) {
    const own = state.shots.filter((shot) => shot.pilot === pilot.id);
    const { outcome } = yield* relabel(
      rollUpkeep(rules, {
        ...pilot,
        flewStraight: pilot.last.kind === 'straight',
        blazeIsNew: pilot.blazeIsNew ?? false,
        fired: (station, gun) =>
          own.some((shot) => shot.station === station && shot.bursts[gun] !== 'none'),
      }),
      (purpose): EndPurpose => ({ step: 'upkeep', pilot: pilot.id, purpose }),
    );
    if (outcome.steps.length > 0) aircraft.push({ pilot: pilot.id, ...outcome });
    after[pilot.id] = { ...pilot, sheet: outcome.sheet };
  }

  const { turns, xp: points } = rules.mission;
  const kills = killsOf(rules, state, after);
  const flying = after.filter(isFlying);
  const ends =
    state.turn >= turns ||
    ALLIANCES.some((side) => !flying.some((each) => each.aircraft.side === side));

  function career(pilot: Pilot): Career {
    const unplayed = ends && isFlying(pilot) ? turns - state.turn : 0;
    const shares = kills.filter(({ sharers }) => sharers.includes(pilot.id));
    const xp =
      pilot.xp +
      points.turn * (Number(state.legs.has(pilot.id)) + unplayed) +
      total(shares.map((kill) => kill.xp));
    const victories = pilot.victories + kills.filter(({ victor }) => victor === pilot.id).length;
    const promoted = survives(pilot) && (xp >= points.promotion || victories > 0);
    return { xp, victories, novice: pilot.novice && !promoted };
  }
  return { type: 'upkeep', aircraft, kills, careers: after.map(career), ends };
}
