import { books } from '../rulebook/index.ts';
import { isPublished } from './published.ts';
import { TOOLS } from './tools.ts';

const pages = (titles: Record<string, string>) =>
  Object.entries(titles).map(([path, title]) => ({ path, title }));

/** The site's pages in groups, without those that it does not publish. */
export const GROUPS = Object.entries({
  Rules: [...books, ...pages({ '/changes/': 'What has changed' })],
  Play: pages({
    '/fly/': 'Fly a dogfight',
    '/fly/school/': 'Flight school',
    '/missions/': 'Missions',
    '/referee/': 'Referee’s desk',
  }),
  Calculators: Object.entries(TOOLS).map(([id, { short }]) => ({
    path: `/tools/${id}/`,
    title: short,
  })),
  Variants: pages({
    '/house-rules/': 'House rules',
    '/workshop/': 'Workshop',
    '/variants/': 'Essays',
  }),
  Reference: pages({ '/aircraft/': 'Aircraft', '/glossary/': 'Glossary', '/print/': 'Print' }),
})
  .map(([title, all]) => ({ title, links: all.filter(({ path }) => isPublished(path)) }))
  .filter(({ links }) => links[0]);
