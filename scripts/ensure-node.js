// Plain JavaScript, because it must run on the old Node that it replaces.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

const FALLBACK = '26.10.0';

/** The oldest release of each line on which Astro and the lint plugins all run. */
const OLDEST = new Map([
  [22, '22.23.4'],
  [24, '24.16.0'],
  [26, '26.3.0'],
]);

/** @param {string} version */
function isNewEnough(version) {
  const major = Number.parseInt(version);
  const oldest = OLDEST.get(major);
  return oldest ? version.localeCompare(oldest, 'en', { numeric: true }) >= 0 : major > 26;
}

if (!isNewEnough(process.versions.node)) {
  const prefix = resolve('node_modules/.node');
  const windows = process.platform === 'win32';
  const fetched = resolve(prefix, windows ? 'node.exe' : 'bin/node');
  if (!existsSync(fetched)) {
    const create = ['create', '--quiet', '--yes', '--prefix', prefix];
    const from = ['--override-channels', '--channel', 'conda-forge', `nodejs=${FALLBACK}`];
    if (spawnSync('micromamba', [...create, ...from], { stdio: 'inherit' }).status !== 0) {
      console.error(
        `Dicta cannot build on Node ${process.versions.node}: install Node 24.16 or 26.3 or later, or install micromamba so that it can fetch one.`,
      );
      process.exit(1);
    }
  }
  mkdirSync('node_modules/.bin', { recursive: true });
  const link = `node_modules/.bin/${windows ? 'node.exe' : 'node'}`;
  rmSync(link, { force: true });
  // Windows lets only an administrator make a symbolic link.
  if (windows) copyFileSync(fetched, link);
  else symlinkSync('../.node/bin/node', link);
}
