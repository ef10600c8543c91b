import { join } from 'node:path';
import * as v from 'valibot';
import { MOST_INCHES } from '../engine/initiative/table.ts';
import type { InitiativeTables } from '../engine/initiative/tables.ts';
import { readYaml, wholeNumber } from './read.ts';

// Larger modifiers could hold both dice at 6, and the sides would tie for ever.
const bonus = wholeNumber(0, 2);
const penalty = wholeNumber(-2, 0);
const inches = wholeNumber(12, MOST_INCHES);

const schema = v.strictObject({
  modifiers: v.strictObject({
    'most-agile': bonus,
    'best-pilot': bonus,
    'least-agile': penalty,
    'worst-pilot': penalty,
  }),
  table: v.strictObject({ 'west-to-east': inches, 'north-to-south': inches }),
});

export function loadInitiative(folder: string): InitiativeTables {
  const { modifiers, table } = readYaml(join(folder, 'initiative.yaml'), schema);
  return { modifiers, table: { width: table['west-to-east'], depth: table['north-to-south'] } };
}
