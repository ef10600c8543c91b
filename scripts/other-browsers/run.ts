// Runs the main jobs on the built site in Firefox and WebKit, or in the one that is named.
import { after, before, describe, it } from 'node:test';
import { serve } from '../../src/cli/serve.ts';
import { installOnDebian } from '../programs.ts';
import * as firefox from './firefox.ts';
import { JOBS, workingOffline } from './jobs.ts';
import { type Reader, readerOf } from './reader.ts';
import * as webkit from './webkit.ts';

const BROWSERS = new Map(Object.entries({ firefox, webkit }));
const asked = process.argv.slice(2);

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const chosen = (asked.length > 0 ? asked : [...BROWSERS.keys()]).map((name) => {
  const { find, packages, start } =
    BROWSERS.get(name) ?? refuse(`"${name}" is not one of: ${[...BROWSERS.keys()].join(', ')}.`);
  if (!find()) installOnDebian(...packages, 'fonts-liberation');
  const program =
    find() ??
    refuse(`Install ${name} (on Debian: ${packages.join(', ')}), or name only the other browser.`);
  return { name, start: () => start(program) };
});

for (const { name, start } of chosen) {
  describe(name, () => {
    let reader: Reader;
    let stopServer: () => void;
    before(async () => {
      const { server, address } = await serve('dist', 0, '127.0.0.1');
      stopServer = () => server.close().closeAllConnections();
      reader = readerOf(await start(), address);
    });
    after(async () => {
      stopServer();
      await reader?.tab.close();
    });

    for (const [title, job] of JOBS) it(title, async () => void (await job(reader)));
    it('works with the server stopped', () => workingOffline(reader, stopServer));
  });
}
