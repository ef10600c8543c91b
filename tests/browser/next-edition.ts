import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { writeOfflineCopy } from '../../src/build/offline-copy.ts';

export const NEXT_EDITION = 'next-edition';

/** The built site as a later build would leave it: another edition, and no script of the same name. */
export async function nextEdition(name) {
  const site = `.scratch/${name}`;
  rmSync(site, { recursive: true, force: true });
  cpSync('dist', site, { recursive: true, filter: (file) => basename(file) !== 'sw.js' });

  const scripts = globSync(`${site}/_astro/*.js`);
  const names = new RegExp(scripts.map((file) => basename(file)).join('|'), 'g');
  const renamed = (text) => text.replace(names, 'next-$&');
  for (const file of [...scripts, ...globSync(`${site}/**/*.html`)]) {
    const text = readFileSync(file, 'utf8').replace(/(?<=data-edition>)[^<]+/, NEXT_EDITION);
    rmSync(file);
    writeFileSync(renamed(file), renamed(text));
  }
  await writeOfflineCopy(site);
  return site;
}
