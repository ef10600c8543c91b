// The pages and tags in src/ that each game brings, and that go when its book does.
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import type { Tag } from '../../data/outline.ts';
import { type GameId, GAMES } from '../../engine/ruleset.ts';
import { squeezed } from '../../settings/catalogue.ts';
import { MEASURES } from '../../tools/measures/all.ts';

const PARTS: Record<GameId, { sections: string[]; tags: string[] }> = {
  dogfight: {
    sections: [
      ...['aircraft', 'fly', 'game', 'missions', 'moves', 'referee'],
      ...['tools/move', 'tools/arcs', 'tools/damage'],
    ],
    tags: [
      'components/mdx/{dogfight,missions}/*',
      'components/mdx/calculators/{MoveValidator,ArcVisualiser,DamageRoller}',
      'compat/tags/{Reach,Run,Shot,Stability}*',
    ],
  },
  initiative: {
    sections: ['tools/initiative'],
    tags: [
      'components/mdx/initiative/*',
      'components/mdx/calculators/InitiativeCalculator',
      'compat/tags/{Initiative,Pursuit}*',
    ],
  },
  'air-support': {
    sections: ['tools/air-support'],
    tags: [
      'components/mdx/air-support/*',
      'components/mdx/calculators/AirSupportSimulator',
      'compat/tags/Air*',
    ],
  },
};

export const sectionsOf = (book: string): string[] =>
  GAMES.filter((game) => game === book).flatMap((game) => PARTS[game].sections);

/** Each game's own tags, by their files. */
export const GAME_TAGS = GAMES.flatMap((game) =>
  globSync(PARTS[game].tags.map((pattern) => `src/${pattern}.astro`)).map((file) => ({
    game,
    file: file.replaceAll('\\', '/'),
    name: basename(file, '.astro'),
  })),
);

const gameOfKey = (key: string): GameId | undefined =>
  GAMES.find((game) => squeezed(key).startsWith(`${squeezed(game)}.`));

/** The games without whose tables a tag cannot be shown. */
export function gamesBehind({ name, attributes }: Tag): GameId[] {
  const own = GAME_TAGS.find((tag) => tag.name === name);
  if (own) return [own.game];
  if (!['Figure', 'Chart', 'Table'].includes(name))
    return [gameOfKey(String(attributes.of)) ?? []].flat();
  // A row, column or series may name a measure of its own.
  const within = Object.values(attributes)
    .join()
    .matchAll(/\bof['"]?:\s*['"]([^'"]+)/g);
  return [String(attributes.of), ...[...within].map(([, of = '']) => of)].flatMap(
    (of) => MEASURES.get(of.slice(of.indexOf('.') + 1))?.game ?? [],
  );
}
