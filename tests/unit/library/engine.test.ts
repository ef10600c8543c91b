import { expect, test } from 'vitest';
import { engineExamples } from '../../../scripts/doc-examples.ts';
import * as engine from '../../../src/library/engine.ts';

test('the exports are those released', () => {
  expect(Object.keys(engine).sort()).toEqual([
    'HOUSE_RULES',
    'airSupportOdds',
    'checkMoves',
    'findShots',
    'initiative',
    'rollShot',
    'shotOdds',
    'tables',
  ]);
});

test.each(engineExamples())('example %# prints what the docs say', ({ code, prints }) => {
  const lines = [];
  const body = code.replace(/import (.*) from 'dicta\/engine'/, 'const $1 = engine');
  new Function('engine', 'console', body)(engine, { log: (line) => lines.push(line) });
  expect(prints).not.toEqual([]);
  expect(lines).toEqual(prints);
});

test('inputs are named in camel case, and lists may be arrays', () => {
  const { value } = engine.airSupportOdds({
    a: 5,
    b: 5,
    aIntercepts: 'always',
    bIntercepts: 'always',
    aa: [3, 4],
    aaFirepower: [5, 4],
  });
  expect(value.killsA).toBeCloseTo(0.206621674, 8);
});

test.each([
  [engine.checkMoves({ aircraft: 'SPAD', moves: '2S1' }), 'SPAD VII or the SPAD XIII'],
  [engine.checkMoves({ aircraft: 'se5a', move: '2S1' }), 'no input “move”'],
  [engine.findShots({ planes: [], house: ['loops'] }), 'no house rule “loops”'],
  [engine.shotOdds({ firer: 'se5a', target: 'aeg-c4', range: 9 }), 'from 1 to 3'],
  [engine.rollShot({ firer: 'se5a', target: 'aeg-c4' }), 'needs a seed'],
  [engine.initiative({ a: 'A:ace', b: [] }), 'at least one aircraft'],
])('bad input %# is a problem, not a throw', (answer, words) => {
  expect(answer).toEqual({ ok: false, problem: expect.stringContaining(words) });
});
