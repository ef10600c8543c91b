import type { Rolling } from '../dice/rolling.ts';
import { aim, gunRange, isShot, type Shot } from '../dogfight/arcs.ts';
import { type Attack, attackValue } from '../dogfight/attack.ts';
import { afterFiring, READY, type Trigger, whyNoBurst } from '../dogfight/guns.ts';
import { rollShot, type ShotPurpose } from '../dogfight/roll-shot.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import { type Station, STATIONS } from '../dogfight/tables.ts';
import { distance } from '../hex/hex.ts';
import type { Declaration, FiredShot, PilotId, Rolled } from './events.ts';
import { isFlying, type Pilot } from './pilot.ts';
import { relabel } from './relabel.ts';
import type { State } from './state.ts';

export interface Aimed extends Shot {
  readonly target: Pilot;
}

/** A pilot or an observer with something to fire at. */
export interface Crew {
  readonly pilot: Pilot;
  readonly station: Station;
  /** The best first. */
  readonly shots: readonly Aimed[];
  /** What he has declared; until then, medium bursts at his best target. */
  readonly chosen: Aimed;
  readonly bursts: readonly Trigger[];
}

export function mayFire(
  rules: DogfightRules,
  pilot: Pilot,
  station: Station,
  place: number,
  trigger: Trigger,
): boolean {
  const [gun, state] = [pilot.aircraft.guns[station][place], pilot.guns[station][place]];
  return Boolean(gun && state && !whyNoBurst(rules, gun, state, trigger));
}

export const holdsFire = (bursts: readonly Trigger[]): boolean =>
  bursts.every((trigger) => trigger === 'none');

export const attackOf = ({ aircraft }: Pilot, shot: Shot, bursts: readonly Trigger[]): Attack => ({
  firer: aircraft,
  station: shot.station,
  range: shot.range,
  along: shot.along,
  bursts,
});

/** The longest bursts that risk no jam. */
export const safeBursts = (rules: DogfightRules, pilot: Pilot, station: Station): Trigger[] =>
  pilot.guns[station].map(
    (_, gun) =>
      (['medium', 'short'] as const).find((burst) => mayFire(rules, pilot, station, gun, burst)) ??
      'none',
  );

export function canFire(rules: DogfightRules, pilot: Pilot, station: Station): boolean {
  const { blaze, observer } = pilot.sheet;
  const silenced = station === 'fixed' ? blaze === 'fire' : observer === 'dead';
  return !silenced && !holdsFire(safeBursts(rules, pilot, station));
}

/** Every crew that can fire, in roster order, pilot before observer. */
export function crews(rules: DogfightRules, state: State): Crew[] {
  const flying = state.pilots.filter(isFlying);
  return flying.flatMap((pilot) => {
    const near = flying.filter(({ hex }) => distance(pilot.hex, hex) <= gunRange(rules));
    return STATIONS.flatMap((station) => {
      if (!canFire(rules, pilot, station)) return [];
      const safe = safeBursts(rules, pilot, station);
      const worth = (shot: Shot) => attackValue(rules, attackOf(pilot, shot, safe)).value;
      const shots = near
        .flatMap((target) => {
          const shot = aim(rules, near, pilot, station, target);
          return isShot(shot) ? [{ ...shot, target }] : [];
        })
        .sort((a, b) => worth(b) - worth(a) || a.range - b.range);

      const word = state.declared.find(
        (each) => each.pilot === pilot.id && each.station === station,
      );
      const chosen = shots.find(({ target }) => target.id === word?.target) ?? shots[0];
      // An overrule may have jammed a gun since the crew declared.
      const bursts = safe.map((burst, gun) => {
        const wanted = word?.bursts[gun] ?? burst;
        return mayFire(rules, pilot, station, gun, wanted) ? wanted : 'none';
      });
      return chosen ? [{ pilot, station, shots, chosen, bursts }] : [];
    });
  });
}

export const hasDeclared = ({ declared }: State, { pilot, station }: Crew): boolean =>
  declared.some((word) => word.pilot === pilot.id && word.station === station);

export const declarationOf = ({ pilot, station, chosen, bursts }: Crew): Declaration => ({
  pilot: pilot.id,
  station,
  target: chosen.target.id,
  bursts,
});

export interface FirePurpose {
  readonly step: 'shot';
  readonly pilot: PilotId;
  readonly station: Station;
  readonly target: PilotId;
  readonly purpose: ShotPurpose;
}

/** Fire is simultaneous: who may shoot is settled before any shot is applied. */
export function* rollFire(rules: DogfightRules, state: State): Rolling<FirePurpose, Rolled> {
  const firing = crews(rules, state)
    .filter(({ bursts }) => !holdsFire(bursts))
    .sort((a, b) => a.chosen.range - b.chosen.range);

  const shots: FiredShot[] = [];
  for (const crew of firing) {
    const { pilot, station, chosen, bursts } = crew;
    const target = chosen.target.id;
    const { sheet } = shots.findLast((shot) => shot.target === target) ?? chosen.target;
    const { outcome, throws } = yield* relabel(
      rollShot(rules, attackOf(pilot, chosen, bursts), sheet),
      (purpose): FirePurpose => ({ step: 'shot', pilot: pilot.id, station, target, purpose }),
    );
    const guns = bursts.map((trigger, gun) =>
      afterFiring(rules, pilot.guns[station][gun] ?? READY, trigger, outcome.jammed[gun] ?? false),
    );
    const { range, along } = chosen;
    shots.push({ ...declarationOf(crew), range, along, ...outcome, throws, guns });
  }
  return { type: 'fire', shots };
}
