import { expect, test } from 'vitest';
import { effectInWords } from '../../../src/tools/dogfight/effect-words.ts';
import { tables } from '../engine/referee/desk.ts';

test.each([
  [{}, 'No effect.'],
  [{ jamsOn: 6 }, 'His guns jam only on a 6.'],
  [{ clearsOn: 2, bombing: 1 }, 'A jam clears on 2 or more. +1 to each bombing roll.'],
  [
    { longBurst: 1, clearsOn: 3, jamsOn: 6 },
    'His guns jam only on a 6, and a jam clears on 3 or more. +1 to his attack value with a long burst.',
  ],
  [{ speedChange: 1, neverRaked: false }, 'He may change speed by one more than other pilots.'],
])('%j is told as “%s”', (effects, words) => {
  expect(effectInWords({ id: 'own', name: 'Own', points: 0, ...effects })).toBe(words);
});

test('no ability in the book takes more than two sentences', () => {
  for (const ability of tables.abilities.list)
    expect(effectInWords(ability).split('. ').length, ability.name).toBeLessThanOrEqual(2);
});
