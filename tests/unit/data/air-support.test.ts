import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadAirSupport } from '../../../src/data/air-support.ts';
import { flightOdds } from '../../../src/engine/air-support/flight.ts';
import { mean } from '../../../src/engine/dice/distribution.ts';

function loadWith(before, after) {
  const folder = mkdtempSync(join(tmpdir(), 'dicta-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text = readFileSync('content/data/air-support.yaml', 'utf8');
  writeFileSync(join(folder, 'air-support.yaml'), text.replace(before, after));
  return loadAirSupport(folder);
}

test('the odds follow a club’s own figures', () => {
  const tables = loadWith('[1, 1, 2, 2, 2, 3]', '[1, 2, 3, 4, 5, 6]');
  expect(mean(flightOdds({ tables, house: [] }, 3))).toBeCloseTo(3.5, 12);
});

test.each([
  ['[1, 1, 2, 2, 2, 3]', '[1, 2, 3]', 'flight-size is [1,2,3]. Give six numbers'],
  ['call: 5', 'call: 7', 'call is 7. Use a whole number from 2 to 6.'],
  ['hits-up-to: 1', 'hits-up-to: 3', 'Make hits-up-to less than misses-from.'],
])('%s changed to %s is refused', (before, after, message) => {
  expect(() => loadWith(before, after)).toThrow(message);
});
