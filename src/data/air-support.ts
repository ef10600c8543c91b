import { join } from 'node:path';
import * as v from 'valibot';
import { AIR_SUPPORT_LIMITS } from '../engine/air-support/limits.ts';
import type { AirSupportTables } from '../engine/air-support/tables.ts';
import { readYaml, wholeNumber } from './read.ts';

const score = wholeNumber(2, 6);
const aircraft = wholeNumber(1, AIR_SUPPORT_LIMITS.pool);
const inches = wholeNumber(0, 120);
const penalty = wholeNumber(0, 5);

const schema = v.strictObject({
  levels: v.pipe(
    v.array(v.strictObject({ name: v.string(), dice: wholeNumber(1, AIR_SUPPORT_LIMITS.pool) })),
    v.minLength(1, 'List at least one level of support.'),
  ),
  call: score,
  intercept: score,
  'flight-size': v.pipe(
    v.array(aircraft),
    v.length(6, 'Give six numbers, one for each face of the die.'),
  ),
  inches: v.strictObject({ placing: inches, 'wave-off': inches, cover: inches }),
  'ranging-in': v.pipe(v.array(penalty), v.minLength(1, 'List at least one attempt, as in [0].')),
  're-roll': v.pipe(
    v.strictObject({
      'hits-up-to': wholeNumber(0, AIR_SUPPORT_LIMITS.pool),
      'misses-from': aircraft,
    }),
    v.check(
      (limits) => limits['hits-up-to'] < limits['misses-from'],
      'Make hits-up-to less than misses-from.',
    ),
  ),
  'house-rules': v.strictObject({ 'fixed-flight': aircraft, 'flat-cover': penalty }),
});

export function loadAirSupport(folder: string): AirSupportTables {
  const data = readYaml(join(folder, 'air-support.yaml'), schema);
  return {
    levels: data.levels,
    callScore: data.call,
    interceptScore: data.intercept,
    flightSizes: data['flight-size'],
    placingInches: data.inches.placing,
    waveOffInches: data.inches['wave-off'],
    coverInches: data.inches.cover,
    rangingPenalties: data['ranging-in'],
    rerollHitsUpTo: data['re-roll']['hits-up-to'],
    rerollMissesFrom: data['re-roll']['misses-from'],
    fixedFlight: data['house-rules']['fixed-flight'],
    flatCoverPenalty: data['house-rules']['flat-cover'],
  };
}
