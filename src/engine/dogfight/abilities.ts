// An ability rides on its pilot's aircraft, so every rule that reads the aircraft follows it.
import { total } from '../dice/rolling.ts';
import type { DogfightRules } from './rules.ts';
import { type Ability, type Aircraft, STABILITIES, type Stability } from './tables.ts';

export type Effect = Exclude<keyof Ability, 'id' | 'name' | 'points'>;

/** The aircraft as flown by a pilot with these abilities. Any that the rules lack are ignored. */
export function flownWith(
  rules: DogfightRules,
  aircraft: Aircraft,
  ids: readonly string[] = [],
): Aircraft {
  const abilities = rules.abilities?.list.filter(({ id }) => ids.includes(id));
  return abilities?.[0] ? { ...aircraft, abilities } : aircraft;
}

export const abilitiesWith = ({ abilities = [] }: Aircraft, effect: Effect): Ability[] =>
  abilities.filter((ability) => ability[effect]);

/** What his abilities add to a figure; for a switch, whether any has it. */
export const bonus = (aircraft: Aircraft, effect: Effect): number =>
  aircraft.abilities ? total(aircraft.abilities.map((ability) => Number(ability[effect] ?? 0))) : 0;

/** An ability's own score counts only where it is better than the rules'. */
export const jamsOn = ({ guns }: DogfightRules, { abilities = [] }: Aircraft): number =>
  Math.max(guns.jamsOn, ...abilities.flatMap((ability) => ability.jamsOn ?? []));

export const clearsOn = ({ guns }: DogfightRules, { abilities = [] }: Aircraft): number =>
  Math.min(guns.clearsOn, ...abilities.flatMap((ability) => ability.clearsOn ?? []));

export const tailingRange = ({ mission }: DogfightRules, aircraft?: Aircraft): number =>
  mission.tailingRange + (aircraft ? bonus(aircraft, 'tailingRange') : 0);

export const speedChange = ({ moves }: DogfightRules, aircraft: Aircraft): number =>
  moves.speedChange + bonus(aircraft, 'speedChange');

/** The stability that counts when he fires or bombs. */
export const steadiness = (aircraft: Aircraft): Stability =>
  STABILITIES[STABILITIES.indexOf(aircraft.stability) - bonus(aircraft, 'steadier')] ?? 'A';

export const isAce = ({ abilities }: DogfightRules, victories = 0): boolean =>
  victories >= (abilities?.ace ?? Infinity);
