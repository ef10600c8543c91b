import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatRoster,
  parseInches,
  parseRoster,
} from '../../../../src/engine/initiative/roster.ts';
import { anyRoster } from './flights.ts';

test.each([
  'B+:ace,C:novice:10:8.5',
  'B :ace,C:novice:10:8.5',
  ' b+:ACE ; c: Novice: 10: 8.50 ,',
  'B+ ace\r\n\r\nC rookie 10 8.5',
  'B + ace, C inexperienced 10" 8.5in',
  'Ｂ＋：ａｃｅ，C:novice:010:8.5',
])('reads %j as the clean roster', (typed) => {
  expect(formatRoster(parseRoster(typed).value)).toBe('B+:ace,C:novice:10:8.5');
});

test.each([
  ['F:ace', 'agility'],
  ['B-:ace', 'agility'],
  [':ace', 'agility'],
  ['B:hero', 'quality'],
  ['B:veteran', 'veteran'],
  ['B', 'shape'],
  ['B:ace:4', 'shape'],
  ['B:ace:1:2:3', 'shape'],
  ['B:ace::', 'position'],
  ['B:ace:-1:2', 'position'],
  ['B:ace:1:1e2', 'position'],
  ['B:ace:601:2', 'position'],
])('refuses %j for its %s, and says which aircraft', (typed, fault) => {
  expect(parseRoster(`A:ace,${typed}`).problem).toEqual({ fault, number: 2, typed });
});

test.each(['12.5', '12,5', ' 12.5″', '12.5 inches'])('reads %j as a distance', (typed) => {
  expect(parseInches(typed).value).toBe(12.5);
});

test('a roster survives being written and read', async () => {
  await fc.assert(
    fc.property(anyRoster, (roster) => {
      expect(parseRoster(formatRoster(roster)).value).toEqual(roster);
    }),
  );
});
