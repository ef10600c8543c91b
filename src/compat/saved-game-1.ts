import * as v from 'valibot';
import { RELEASED_SETS } from './house-rules.ts';

const TITLES: Readonly<Record<string, string>> = {
  'repeat-specials': 'Repeated specials',
  'long-blind-spot': 'Long blind spot',
  'blocked-fire': 'Blocked fire',
  'charmed-life': 'Charmed life',
  'counted-belts': 'Counted belts',
};

const gun = v.object({ name: v.string(), drum: v.optional(v.number()) });

/** Only what changes shape: the rest is checked once it is a file of today. */
export const version1 = v.looseObject({
  house: v.array(v.string()),
  tables: v.looseObject({
    guns: v.looseObject({ types: v.record(v.string(), gun) }),
    aircraft: v.array(
      v.looseObject({ guns: v.object({ fixed: v.array(gun), observer: v.array(gun) }) }),
    ),
  }),
});

/** Version 1 names its house rules without what they set, and gives each aircraft copies of its guns. */
export function fromVersion1({ house, tables, ...file }: v.InferOutput<typeof version1>) {
  const types = Object.entries(tables.guns.types);
  const typed = (guns: v.InferOutput<typeof gun>[]) =>
    guns.map(({ name, drum }) => ({
      type: types.find(([, type]) => type.name === name && type.drum === drum)?.[0],
      name,
    }));
  const aircraft = tables.aircraft.map(({ guns, ...rest }) => ({
    ...rest,
    guns: { fixed: typed(guns.fixed), observer: typed(guns.observer) },
  }));
  const changes = Object.entries(TITLES)
    .filter(([id]) => house.includes(id))
    .map(([id, title]) => ({
      key: RELEASED_SETS.get(id)?.split(':')[0],
      value: true,
      by: { id, title },
    }));
  return { ...file, tables: { ...tables, aircraft }, changes };
}

/** Older files name a kind of markup. Each becomes the roomiest forum that uses it. */
export const forumNow = (forum: string): string =>
  forum === 'bbcode' ? 'phpbb' : forum === 'markdown' ? 'discourse' : forum;
