import type { House } from '../house.ts';
import type { AirSupportTables } from './tables.ts';

export const AIR_SUPPORT_RULES = [
  'calling-aircraft',
  'pool-shrinks',
  'interception',
  'interception-timing',
  'interception-cost',
  'flight-size',
  'wave-off',
  'anti-aircraft-fire',
  'ranging-in',
  'air-attack-to-hit',
  'air-attack-re-rolls',
  'destroying-teams',
] as const;
export type AirSupportRule = (typeof AIR_SUPPORT_RULES)[number];

export const AIR_SUPPORT_HOUSE_RULES = [
  'intercept-on-6',
  'fixed-flight',
  'plane-per-success',
  'flat-cover',
] as const;
export type AirSupportHouseRule = (typeof AIR_SUPPORT_HOUSE_RULES)[number];

/** The game as one club plays it. */
export interface Ruleset {
  readonly tables: AirSupportTables;
  readonly house: House;
}

export const plays = ({ house }: Ruleset, id: AirSupportHouseRule): boolean => house.includes(id);
