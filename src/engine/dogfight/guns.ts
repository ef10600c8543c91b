import type { House } from '../house.ts';
import { type DamageRule, inForce } from './rules.ts';
import { BURSTS, type DogfightTables, type Gun } from './tables.ts';

/** What one gun does in a shot, from least to most. */
export const TRIGGERS = ['none', ...BURSTS] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface GunState {
  readonly jammed: boolean;
  /** Ammunition fired from the present drum or belt, whether or not the rules in force count it. */
  readonly spent: number;
}

export const READY: GunState = { jammed: false, spent: 0 };

/** What a full drum or belt holds; nothing if ammunition is not counted. */
export const capacity = (tables: DogfightTables, house: House, gun: Gun): number | undefined =>
  gun.drum ?? (inForce(house, 'counted-belts') ? tables.guns.belt : undefined);

/** The rule that stops this gun from firing this burst, if one does. */
export function whyNoBurst(
  tables: DogfightTables,
  house: House,
  gun: Gun,
  state: GunState,
  trigger: Trigger,
): DamageRule | undefined {
  if (trigger === 'none') return undefined;
  if (state.jammed) return 'gun-jams';
  const affordable =
    state.spent + tables.guns.cost[trigger] <= (capacity(tables, house, gun) ?? Infinity);
  if (affordable) return undefined;
  return gun.drum ? 'lewis-drum' : 'counted-belts';
}

/** The burst wanted, or else the longest shorter one that the gun can fire. */
export const nearestBurst = (
  tables: DogfightTables,
  house: House,
  gun: Gun,
  state: GunState,
  wanted: Trigger,
): Trigger =>
  TRIGGERS.slice(0, TRIGGERS.indexOf(wanted) + 1).findLast(
    (trigger) => !whyNoBurst(tables, house, gun, state, trigger),
  ) ?? 'none';

export const mayJam = (trigger: Trigger): boolean => trigger === 'long';

export const afterFiring = (
  tables: DogfightTables,
  state: GunState,
  trigger: Trigger,
  jammed: boolean,
): GunState =>
  trigger === 'none' ? state : { jammed, spent: state.spent + tables.guns.cost[trigger] };
