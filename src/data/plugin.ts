import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { loadAirSupport } from './air-support.ts';
import { loadDogfight } from './dogfight.ts';
import { loadInitiative } from './initiative.ts';

export const DATA_FOLDER = 'content/data';
const PREFIX = 'virtual:dicta/';

const LOADERS: Record<string, (folder: string) => unknown> = {
  dogfight: loadDogfight,
  initiative: loadInitiative,
  'air-support': loadAirSupport,
};

/** Offers each game's checked tables as `virtual:dicta/<game>`, so that no schema ships to a phone. */
export function gameData(): Plugin {
  return {
    name: 'dicta:game-data',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      const load =
        id.startsWith(`\0${PREFIX}`) && LOADERS[id.slice(PREFIX.length + 1).replace(/\?.*/, '')];
      if (!load) return;
      for (const file of globSync(`${DATA_FOLDER}/*.yaml`)) this.addWatchFile(resolve(file));
      return `export default ${JSON.stringify(load(DATA_FOLDER))};`;
    },
  };
}
