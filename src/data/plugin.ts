import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { DAMAGE_RULES } from '../engine/dogfight/rules.ts';
import { type Change, RULESETS } from '../engine/ruleset.ts';
import { clubSources } from './club/club.ts';
import { loadGames } from './games.ts';
import { loadHouseRules } from './house-rules.ts';
import { loadIdentity } from './identity.ts';
import { type Shelf, WHOLE_SHELF } from './shelf.ts';

const PREFIX = 'virtual:dicta/';

const CAMPAIGN = ['missions', 'points', 'earnedAt'];
const GROUND = ['pieces', 'bombing', 'photography'];
const MOVEMENT = [
  'chart',
  'opening',
  'glides',
  'sheets',
  'sheet',
  'moves',
  'neverRepeated',
  'needsNoStraight',
  'speedChange',
];

/** Tables that a calculator never reads, and so leaves out of its copy. Nothing moves in the damage roller. */
const UNREAD: Readonly<Record<string, readonly string[]>> = {
  damage: [
    ...CAMPAIGN,
    ...MOVEMENT,
    'mission',
    'nations',
    'photography',
    'victory',
    'ace',
    'fire',
    'smoke',
    'longBlindSpot',
    'blocked',
    'tailingRange',
    'onlyAcesTail',
    'neverRaked',
  ],
  move: [
    ...CAMPAIGN,
    ...GROUND,
    'nations',
    'hits',
    'locations',
    'boxes',
    'fixedAttack',
    'observerAttack',
    'farAttack',
    'longBurst',
    'steadier',
    'jamsOn',
    'clearsOn',
  ],
  arcs: [
    ...CAMPAIGN,
    ...GROUND,
    'nations',
    'needsNoStraight',
    'speedChange',
    'boxes',
    'hits',
    'locations',
  ],
  dice: [...CAMPAIGN, ...MOVEMENT, 'aircraft', 'nations', 'guns', 'mission', 'ground', 'abilities'],
};

/** Nor does the damage roller need a house rule that is only about moves or arcs. */
const bearsOnDamage = ({ path, rules }: Change): boolean =>
  !['moves', 'guns'].includes(String(path[0])) || DAMAGE_RULES.some((id) => rules.includes(id));

function moduleFor(shelf: Shelf, name: string, island?: string): string {
  if (name === 'identity') return `export default ${JSON.stringify(loadIdentity())};`;
  const standard = loadGames('content/data', shelf);
  const all = loadHouseRules('content/house-rules', standard, shelf.files);
  function ifRead(key: string, value: unknown): unknown {
    if (name !== 'dogfight') return value;
    if (UNREAD[island ?? '']?.includes(key)) return undefined;
    // The workshop checks a variant by the schema, which wants a mission's summary, but shows none.
    return island === 'workshop' && key === 'summary' ? '' : value;
  }
  const game = RULESETS.find((known) => known === name);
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
export function gameData(shelf = WHOLE_SHELF): Plugin {
  return {
    name: 'dicta:game-data',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      for (const file of globSync(
        'content/{site.yaml,data/*.yaml,house-rules/*.mdx,missions/*.mdx}',
      ).concat(clubSources('content/data')))
        this.addWatchFile(resolve(file));
      // build/chunks.ts adds a query to each island's copy.
      const [name = '', query] = id.slice(PREFIX.length + 1).split('?');
      return moduleFor(shelf, name, new URLSearchParams(query).get('island') ?? undefined);
    },
  };
}
