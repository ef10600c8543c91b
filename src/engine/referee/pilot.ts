import { leftToRight } from '../../words.ts';
import { type DamageSheet, downedBy, freshSheet, isGliding } from '../dogfight/damage.ts';
import { READY } from '../dogfight/guns.ts';
import type { Flyer } from '../dogfight/legality.ts';
import { manoeuvre } from '../dogfight/manoeuvre.ts';
import type { Plane } from '../dogfight/plane.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import { type Alliance, certainly, type Manoeuvre } from '../dogfight/tables.ts';
import type { Guns } from '../dogfight/upkeep.ts';
import type { Kill, PilotId, Starter } from './events.ts';

/** A pilot and his aircraft, as they now are. */
export interface Pilot extends Plane, Omit<Starter, 'aircraft'> {
  readonly id: PilotId;
  readonly last: Manoeuvre;
  readonly sheet: DamageSheet;
  readonly guns: Guns;
  readonly left?: Alliance;
  readonly blazeIsNew?: boolean;
  /** Who caused the present smoke or fire. */
  readonly blazeBy?: PilotId;
  readonly engineStoppedBy?: PilotId;
  /** The kill that was scored on him, and which of its sharers were novices until then. */
  readonly lostTo?: Kill & { readonly novices: readonly PilotId[] };
}

export function takeOff(rules: DogfightRules, starter: Starter, id: PilotId): Pilot {
  const aircraft = certainly(
    rules.aircraft.find((each) => each.id === starter.aircraft),
    `aircraft ${starter.aircraft}`,
  );
  const { fixed, observer } = aircraft.guns;
  return {
    ...starter,
    id,
    player: leftToRight(starter.player),
    name: leftToRight(starter.name),
    aircraft,
    last: manoeuvre(rules, rules.opening),
    sheet: freshSheet(aircraft),
    guns: { fixed: fixed.map(() => READY), observer: observer.map(() => READY) },
  };
}

export type Fate = 'flying' | 'home' | 'down' | 'behind-the-lines';

export function fateOf({ sheet, left, aircraft }: Pilot): Fate {
  if (downedBy(sheet)) return 'down';
  if (!left) return 'flying';
  return left === aircraft.side ? 'home' : 'behind-the-lines';
}

export const isFlying = (pilot: Pilot): boolean => fateOf(pilot) === 'flying';

export const survives = (pilot: Pilot): boolean => ['flying', 'home'].includes(fateOf(pilot));

export const flyerOf = ({ aircraft, last, novice, sheet }: Pilot): Flyer => ({
  aircraft,
  last,
  novice,
  gliding: isGliding(sheet),
  burning: sheet.blaze === 'fire',
});

export function pilotAt(pilots: readonly Pilot[], id: PilotId): Pilot {
  const pilot = pilots[id];
  if (!pilot) throw new Error(`The roster has no pilot ${id + 1}.`);
  return pilot;
}
