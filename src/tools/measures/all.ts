import { AIR_SUPPORT_MEASURES } from './air-support.ts';
import { DOGFIGHT_MEASURES } from './dogfight.ts';
import { INITIATIVE_MEASURES } from './initiative.ts';
import type { Measure } from './measure.ts';

export const MEASURES: ReadonlyMap<string, Measure> = new Map(
  Object.entries({ ...DOGFIGHT_MEASURES, ...INITIATIVE_MEASURES, ...AIR_SUPPORT_MEASURES }),
);
