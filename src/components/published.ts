import { books, essays, glossary, houseRules } from '../rulebook/index.ts';

const has = (book: string): boolean => books.some(({ id }) => id === book);

/** Whether a path, without the base, has a page in this build. Only a missing book takes pages away. */
export function isPublished(path: string): boolean {
  const [section = '', name = ''] = path.split(/[?#]/)[0]?.split('/').slice(1) ?? [];
  if (['aircraft', 'fly', 'game', 'missions', 'moves', 'referee'].includes(section))
    return has('dogfight');
  if (['rules', 'print'].includes(section)) return !name || has(name);
  if (section === 'tools' && name && name !== 'dice')
    return has(['move', 'arcs', 'damage'].includes(name) ? 'dogfight' : name);
  if (section === 'workshop') return ['dogfight', 'initiative', 'air-support'].some(has);
  if (section === 'variants') return essays.length > 0;
  if (section === 'house-rules') return houseRules.length > 0;
  return section !== 'glossary' || glossary.length > 0;
}
