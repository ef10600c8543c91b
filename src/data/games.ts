import { STANDARD } from '../engine/ruleset.ts';
import { airSupportSchema } from '../settings/air-support.ts';
import { missionSchema } from '../settings/dogfight.ts';
import { initiativeSchema } from '../settings/initiative.ts';
import type { RulesByGame } from '../settings/variant.ts';
import { loadClub } from './club/club.ts';
import { loadAircraft } from './dogfight/aircraft.ts';
import { loadChart } from './dogfight/chart.ts';
import { loadDamage } from './dogfight/damage.ts';
import { loadMissions } from './dogfight/missions.ts';
import { readYaml } from './read.ts';

/** The standard rules of every game, from a folder of tables. */
export function loadGames(folder: string): RulesByGame {
  const unchanged = { changes: [], chosen: STANDARD };
  const chart = loadChart(folder);
  return {
    dogfight: {
      game: 'dogfight',
      ...unchanged,
      ...chart,
      ...loadAircraft(folder, Object.keys(chart.sheets)),
      damage: loadDamage(folder),
      mission: readYaml(`${folder}/mission.yaml`, missionSchema),
      ...loadMissions(folder),
    },
    initiative: {
      game: 'initiative',
      ...unchanged,
      ...readYaml(`${folder}/initiative.yaml`, initiativeSchema),
    },
    'air-support': {
      game: 'air-support',
      ...unchanged,
      ...readYaml(`${folder}/air-support.yaml`, airSupportSchema),
    },
    club: { game: 'club', ...unchanged, ...loadClub(folder) },
  };
}
