import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { GAMES } from '../engine/ruleset.ts';
import { loadGames } from './games.ts';
import { loadHouseRules } from './house-rules.ts';

const PREFIX = 'virtual:dicta/';

function moduleFor(name: string): string {
  const standard = loadGames('content/data');
  const all = loadHouseRules('content/house-rules', standard);
  const game = GAMES.find((known) => known === name);
  if (!game) return `export default ${JSON.stringify(all)};`;
  const own = all
    .filter(({ changes }) => changes.some(({ key }) => key.startsWith(`${game}.`)))
    .map(({ id, changes }) => ({ id, changes }));
  return `export default ${JSON.stringify(standard[game])};
export const houseRules = ${JSON.stringify(own)};`;
}

/**
 * Offers each game's standard rules and its house rules as `virtual:dicta/<game>`, already checked,
 * so that a calculator needs no schema. `virtual:dicta/house-rules` lists every house rule.
 */
export function gameData(): Plugin {
  return {
    name: 'dicta:game-data',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      for (const file of globSync('content/{data/*.yaml,house-rules/*.mdx}'))
        this.addWatchFile(resolve(file));
      // build/chunks.ts adds a query to each island's copy.
      return moduleFor(id.slice(PREFIX.length + 1).replace(/\?.*/, ''));
    },
  };
}
