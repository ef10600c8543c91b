import { expect, test } from 'vitest';
import * as engine from '../../../src/library/engine.ts';

const set = [
  'ground.pieces.post.fires:0_-2_-4',
  'ground.bombing.scores:8_11',
  'ground.bombing.speed:1_0_-1',
  'ground.bombing.run-up:1',
  'abilities.list.marksman.fixed-attack:1',
  'abilities.list.bomb-aimer.bombing:1',
]
  .map((entry) => `dogfight.${entry}`)
  .join();

test('gives the odds of the three attacks', () => {
  const burst = { firer: 'SPAD VII', piece: 'Machine gun post', boxes: 1, bursts: 'short', set };
  // Only a column can be raked.
  const strafed = engine.strafeOdds({ ...burst, along: true, abilities: ['marksman'] }).value;
  expect(strafed).toMatchObject({ value: 4, jam: 0, destroyed: expect.closeTo(35 / 36) });

  const run = { firer: 'Bristol', speed: 1, runUp: true, loads: 1, boxes: 2, set };
  const bombed = engine.bombingOdds({ ...run, abilities: 'Bomb aimer' }).value;
  expect(bombed).toMatchObject({ value: 4, destroyed: expect.closeTo(21 / 36) });

  const fired = engine.groundFireOdds({ target: 'Camel', range: 2, set }).value;
  expect(fired.value).toBe(-4);
  expect(fired.hits[1]).toBeCloseTo(3 / 36);
});

test('takes abilities and loads as players write them', () => {
  const shot = { firer: 'se5a', target: 'albatros', set };
  const value = (abilities) => engine.shotOdds({ ...shot, abilities }).value.value;
  for (const text of [' MARKSMAN ', 'Keen eyes; Marksman', 'marksman+marksman'])
    expect(value(text)).toBe(value() + 1);
  const flight = { aircraft: 'Bristol', after: '8L', moves: '29S', abilities: 'aerobat' };
  expect(engine.checkMoves(flight).value.legal).toBe(true);
  expect(engine.checkMoves({ ...flight, loaded: true }).value.broken[0].rule).toBe('bomb-load');
  const tails = (pilot) =>
    engine.findShots({ planes: [`se5a:1010:N:${pilot}`, 'albatros:1009:N:slippery'] }).value.tails;
  expect([tails('').length, tails('Ace').length]).toEqual([0, 1]);
});

test.each([
  [
    'strafeOdds',
    { firer: 'Bristol', station: 'observer', piece: 'column' },
    /observer must be balloon/,
  ],
  ['bombingOdds', { firer: 'Bristol', loads: 7 }, /loads dropped must be/],
  ['bombingOdds', { firer: 'Bristol', range: 1 }, /no input “range”/],
  ['groundFireOdds', { target: 'Camel', range: 3, set }, /from 0 to 2/],
  ['checkMoves', { aircraft: 'Camel', moves: '', abilities: 'sniper' }, /aerobat.*not “sniper”/],
  ['findShots', { planes: 'se5a:1010:N:sniper' }, /^Aircraft 1 .*slippery.*not “sniper”/],
])('%s names what is wrong with %j', (name, query, words) => {
  expect(engine[name](query).problem).toMatch(words);
});
