import { type GameId, STANDARD } from '../engine/ruleset.ts';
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
import { WHOLE_SHELF } from './shelf.ts';

const UNCHANGED = { changes: [], chosen: STANDARD };

function loadDogfight(folder: string) {
  const chart = loadChart(folder);
  return {
    ...chart,
    ...loadAircraft(folder, Object.keys(chart.sheets)),
    damage: loadDamage(folder),
    mission: readYaml(`${folder}/mission.yaml`, missionSchema),
    ...loadMissions(folder),
  };
}

/** The standard rules of every game, from a folder of tables. */
export function loadGames(folder: string, shelf = WHOLE_SHELF): RulesByGame {
  // A missing game's tables may have been deleted. The pages and tags that read them are left out.
  const rulesOf = <Game extends GameId, Tables>(game: Game, load: () => Tables) => ({
    game,
    ...UNCHANGED,
    ...(shelf.missing.includes(game) ? ({ missing: true } as Tables) : load()),
  });
  return {
    dogfight: rulesOf('dogfight', () => loadDogfight(folder)),
    initiative: rulesOf('initiative', () =>
      readYaml(`${folder}/initiative.yaml`, initiativeSchema),
    ),
    'air-support': rulesOf('air-support', () =>
      readYaml(`${folder}/air-support.yaml`, airSupportSchema),
    ),
    club: { game: 'club', ...UNCHANGED, ...loadClub(folder, shelf.files) },
  };
}
