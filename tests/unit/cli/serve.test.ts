import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { isEveryAddress, sharedAddresses } from '../../../src/cli/addresses.ts';
import { serve } from '../../../src/cli/serve.ts';

const site = mkdtempSync(join(tmpdir(), 'dicta-serve-'));
mkdirSync(join(site, 'glossary'));
writeFileSync(join(site, 'manifest.webmanifest'), '{ "scope": "/club/" }');
writeFileSync(join(site, '404.html'), 'Off the map');
writeFileSync(join(site, 'glossary/index.html'), 'The glossary');
const { server } = await serve(site, 0, '127.0.0.1');
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(site, { recursive: true });
});

/** Not `fetch`, which would tidy the path. */
const ask = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port: server.address().port, path, headers }, async (response) =>
      resolve([response.statusCode, response.headers.location ?? (await text(response))]),
    ).on('error', reject);
  });

test.each([
  'bytes=9-1',
  'bytes=-4',
  'bytes=0-0',
  'bytes=999-',
  'bytes=1-2,5-6',
  'bytes=x-y',
  'pages=1',
])('Range: %s gets the whole file', async (range) =>
  expect(await ask('/club/glossary/', { range })).toEqual([200, 'The glossary']),
);

test.each([
  '/club/%E0%A4%A',
  '/club/%00',
  '/club/glossary/index.html/more',
  `/club/${'a'.repeat(5000)}`,
  '/clubs/',
  '//',
])('bad address %# gets the site’s own page', async (path) =>
  expect(await ask(path)).toEqual([404, 'Off the map']),
);

test.each([
  ['/', '/club/'],
  ['/club', '/club/'],
  ['/club?house=flat-cover', '/club/?house=flat-cover'],
])('%s leads to %s', async (path, to) => expect(await ask(path)).toEqual([302, to]));

test('a shared site is named by the addresses that a phone can reach', () => {
  expect(['0.0.0.0', '::', '127.0.0.1', '::1'].filter(isEveryAddress)).toEqual(['0.0.0.0', '::']);
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.0.2.7', family: 'IPv4', internal: false },
  ];
  expect(sharedAddresses('http://127.0.0.1:1917/club/', { lo, wifi })).toEqual([
    'http://192.0.2.7:1917/club/',
  ]);
  expect(sharedAddresses('http://127.0.0.1:80/', { wifi })).toEqual(['http://192.0.2.7/']);
  expect(sharedAddresses('http://127.0.0.1:1917/', { lo })).toEqual([]);
});
