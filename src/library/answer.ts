import { AIR_SUPPORT_HOUSE_RULES } from '../engine/air-support/rules.ts';
import { DOGFIGHT_HOUSE_RULES } from '../engine/dogfight/rules.ts';
import { INITIATIVE_HOUSE_RULES } from '../engine/initiative/rules.ts';
import type { Parsed } from '../engine/parsed.ts';

export const HOUSE_RULES = [
  ...DOGFIGHT_HOUSE_RULES,
  ...INITIATIVE_HOUSE_RULES,
  ...AIR_SUPPORT_HOUSE_RULES,
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

/** The result, or a sentence saying what could not be read. Nothing throws. */
export type Answer<Result> = Parsed<Result, string>;

export interface Query {
  readonly house?: readonly HouseRule[];
}

/** A list, or the text of one as a player would type it. */
export type List<Entry = string> = string | readonly Entry[];
