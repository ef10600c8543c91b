import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadInitiative } from '../../../src/data/initiative.ts';

function loadEdited(setting, value) {
  const folder = mkdtempSync(join(tmpdir(), 'dicta-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const yaml = readFileSync('content/data/initiative.yaml', 'utf8');
  const edited = yaml.replace(new RegExp(`${setting}: .*`), `${setting}: ${value}`);
  writeFileSync(join(folder, 'initiative.yaml'), edited);
  return loadInitiative(folder);
}

test('a club can change a modifier or its table', () => {
  expect(loadEdited('best-pilot', '+2').modifiers['best-pilot']).toBe(2);
  expect(loadEdited('west-to-east', 72).table.width).toBe(72);
});

test('a penalty without its minus sign is refused, with how to mend it', () => {
  expect(() => loadEdited('worst-pilot', 1)).toThrow(
    /initiative\.yaml: modifiers → worst-pilot is 1\. Use a whole number from -2 to 0/,
  );
});
