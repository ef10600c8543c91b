// Names and dates the present rules: npm run edition -- "Spring 2027" [2027-03-31]
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { recordEdition } from '../src/rulebook/editions/record.ts';
import { ASTRO } from './site-copy.ts';

// Only a build knows the words, since their figures are worked out.
async function present() {
  console.log('Building the site, to read its rules…');
  const build = spawnSync(process.execPath, [ASTRO, 'build'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (build.status !== 0) throw new Error('The site did not build, so no edition was recorded.');
  return JSON.parse(readFileSync('dist/changes/present.json', 'utf8'));
}

// Swedish dates are written as 2027-03-31, and this is the day where the author is.
const [name = '', ...rest] = process.argv.slice(2);
const date = rest.join(' ').trim() || new Date().toLocaleDateString('sv');
try {
  const file = await recordEdition('content/editions', { name, date }, present);
  console.log(`Recorded in ${file}. Keep that file with your rules, then build and publish.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
