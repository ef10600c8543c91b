import { books, targets } from '../rulebook/index.ts';
import { readLessons } from '../rulebook/lessons.ts';
import { standard } from '../settings/site.ts';
import { citations } from './island-props.ts';

export const lessons = readLessons(
  standard.dogfight,
  import.meta.glob<string>('/content/lessons/*.yaml', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);

const cited = lessons.flatMap(({ rules, file }) => rules.filter((id) => targets.find(id, file)));

const dogfightRules = books
  .filter(({ id }) => id === 'dogfight')
  .flatMap(({ chapters }) => chapters.flatMap(({ rules }) => rules))
  .flatMap(({ id, was }) => [id, ...was]);

/** In a whole fight, almost any rule of the book may be cited. */
export const flyingCitations = citations([...dogfightRules, ...cited]);
