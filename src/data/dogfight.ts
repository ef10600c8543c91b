import * as v from 'valibot';
import type { DogfightTables } from '../engine/dogfight/tables.ts';
import { loadAircraft } from './dogfight/aircraft.ts';
import { loadChart } from './dogfight/chart.ts';
import { loadDamage } from './dogfight/damage.ts';
import { readYaml, wholeNumber } from './read.ts';

// A hex's name has two digits each for its column and its row.
const line = wholeNumber(1, 99);
const points = wholeNumber(0, 1000);

const missionSchema = v.pipe(
  v.strictObject({
    turns: wholeNumber(1, 200),
    columns: line,
    rows: line,
    frontLine: line,
    startRows: v.strictObject({ central: line, allies: line }),
    tailingRange: wholeNumber(1, 6),
    xp: v.strictObject({ turn: points, kill: points, promotion: points }),
  }),
  v.forward(
    v.check(
      ({ startRows, frontLine, rows }) =>
        startRows.central <= frontLine && frontLine < startRows.allies && startRows.allies <= rows,
      'Start each side on the map, on its own side of the front line.',
    ),
    ['startRows'],
  ),
);

export function loadDogfight(folder: string): DogfightTables {
  const chart = loadChart(folder);
  return {
    ...chart,
    ...loadAircraft(folder, Object.keys(chart.sheets)),
    damage: loadDamage(folder),
    mission: readYaml(`${folder}/mission.yaml`, missionSchema),
  };
}
