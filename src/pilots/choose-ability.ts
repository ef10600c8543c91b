import type { DogfightRules } from '../engine/dogfight/rules.ts';
import type { Ability, Aircraft } from '../engine/dogfight/tables.ts';
import { isTwoSeater } from '../engine/missions/ground.ts';

export const effectsOf = (ability: Ability): string[] =>
  Object.entries(ability).flatMap(([key, size]) =>
    size && !['id', 'name', 'points'].includes(key) ? key : [],
  );

/** Whether any of its effects can ever come into play in this aircraft. */
export function suits(ability: Ability, aircraft: Aircraft): boolean {
  const idle = [
    ...(isTwoSeater(aircraft) ? [] : ['observerAttack', 'bombing']),
    ...(aircraft.guns.fixed[0] ? [] : ['fixedAttack']),
    ...(aircraft.stability === 'A' ? ['steadier'] : []),
  ];
  return effectsOf(ability).some((effect) => !idle.includes(effect));
}

/** The ability worth most points that he lacks, and one that suits his aircraft while any is left. */
export const chooseAbility = (
  { abilities }: DogfightRules,
  aircraft: Aircraft,
  had: readonly string[] = [],
): string | undefined =>
  abilities?.list
    .filter(({ id }) => !had.includes(id))
    .sort(
      (a, b) => Number(suits(b, aircraft)) - Number(suits(a, aircraft)) || b.points - a.points,
    )[0]?.id;
