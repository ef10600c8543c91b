import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { DAMAGE_RULES } from '../engine/dogfight/rules.ts';
import { type Change, GAMES } from '../engine/ruleset.ts';
import { loadGames } from './games.ts';
import { loadHouseRules } from './house-rules.ts';

const PREFIX = 'virtual:dicta/';

/** Nothing moves in the damage roller, so its copy leaves out a kilobyte and more of tables. */
const NOT_FOR_DAMAGE = ['chart', 'opening', 'glides', 'sheets', 'sheet', 'nations', 'mission'];

/** Nor does it need a house rule that is only about moves or arcs. */
const bearsOnDamage = ({ path, rules }: Change): boolean =>
  !['moves', 'guns'].includes(String(path[0])) || DAMAGE_RULES.some((id) => rules.includes(id));

function moduleFor(name: string, island?: string): string {
  const standard = loadGames('content/data');
  const all = loadHouseRules('content/house-rules', standard);
  const ifRead = (key: string, value: unknown) =>
    island === 'damage' && NOT_FOR_DAMAGE.includes(key) ? undefined : value;
  const game = GAMES.find((known) => known === name);
  if (!game) return `export default ${JSON.stringify(all)};`;
  const own = all
    .filter(({ changes }) => changes.some(({ key }) => key.startsWith(`${game}.`)))
    .filter(({ changes }) => island !== 'damage' || changes.some(bearsOnDamage))
    .map(({ id, changes }) => ({ id, changes }));
  return `export default ${JSON.stringify(standard[game], ifRead)};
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
      const [name = '', query] = id.slice(PREFIX.length + 1).split('?');
      return moduleFor(name, new URLSearchParams(query).get('island') ?? undefined);
    },
  };
}
