import type { DamageSheet } from '../engine/dogfight/damage.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { STATIONS } from '../engine/dogfight/tables.ts';
import type { Guns } from '../engine/dogfight/upkeep.ts';
import type { GameEvent, PilotId } from '../engine/referee/events.ts';
import { pilotAt } from '../engine/referee/pilot.ts';
import type { State } from '../engine/referee/state.ts';
import { mayHappen } from '../engine/referee/turn.ts';

/** More than any one roll can need. */
const MOST_DICE = 10_000;

/** Whether an event from a file can follow a state: its phase is right, and so are its guns and crews. */
export function fits(rules: DogfightRules, state: State, event: GameEvent): boolean {
  const gunsOf = (id: PilotId) => pilotAt(state.pilots, id).aircraft.guns;
  const isHis = (id: PilotId, { sheet, guns }: { sheet?: DamageSheet; guns?: Guns }) =>
    (!sheet || Boolean(sheet.observer) === gunsOf(id).observer.length > 0) &&
    (!guns || STATIONS.every((station) => guns[station].length === gunsOf(id)[station].length));

  if (!mayHappen(state, event.type)) return false;
  switch (event.type) {
    case 'die':
      return state.entered.length < MOST_DICE;
    case 'fire':
      return event.shots.every(({ pilot, station, target, sheet, hits, throws, ...shot }) => {
        const { length } = gunsOf(pilot)[station];
        return (
          isHis(target, { sheet }) &&
          [shot.bursts, shot.jammed, shot.guns].every((each) => each.length === length) &&
          throws.every(({ purpose: what }) =>
            'gun' in what ? what.gun < length : !('hit' in what) || what.hit < hits.length,
          )
        );
      });
    case 'upkeep':
      return (
        (event.ends || state.turn < rules.mission.turns) &&
        event.aircraft.every(
          ({ pilot, steps, ...after }) =>
            isHis(pilot, after) &&
            steps.every(
              (step) => !('gun' in step) || step.gun < gunsOf(pilot)[step.station].length,
            ),
        )
      );
    case 'overrule':
      return isHis(event.pilot, event);
    default:
      return true;
  }
}
