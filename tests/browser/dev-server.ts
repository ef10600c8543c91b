import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { ASTRO } from '../../scripts/site-copy.ts';
import { expect } from './reader.ts';

/** Runs `npm run dev` on a copy of the project. */
export async function develop(folder) {
  const options = ['--host', '127.0.0.1', '--port', '0', '--ignore-lock'];
  const server = spawn(process.execPath, [ASTRO, 'dev', ...options], { cwd: folder });
  let log = '';
  for (const stream of [server.stdout, server.stderr]) {
    // Astro sometimes logs in JSON, which escapes the quotation marks.
    stream.on(
      'data',
      (text) => (log += stripVTControlCharacters(`${text}`).replaceAll('\\"', '"')),
    );
  }
  const stop = () => server.kill();
  process.once('exit', stop);

  const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;
  await expect.poll(() => log, { timeout: 120_000 }).toMatch(ADDRESS);
  const [address] = ADDRESS.exec(log);

  /** What an author sees in the terminal on opening a page. */
  async function complaintsAt(path) {
    await fetch(address + path).then(
      (response) => response.text(),
      // A mistake found after the page has begun cuts it short.
      () => undefined,
    );
    return log;
  }
  return { complaintsAt, stop };
}
