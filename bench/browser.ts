import { once } from 'node:events';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import sirv from 'sirv';

/** Serves a built copy gzipped, as a static host would. The server ends with the benchmark. */
export async function hostGzipped(site: string): Promise<string> {
  for (const file of globSync(`${site}/**/*.{html,js,css,json,svg,webmanifest}`)) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  const server = createServer(sirv(site, { gzip: true })).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

interface Conditions {
  readonly width?: number;
  readonly slowCpu?: boolean;
  readonly slowNetwork?: boolean;
}

/** Lighthouse's slow 4G, in milliseconds and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/** Runs a first visit: an empty cache, and no offline copy downloading behind it. */
export async function visit<Outcome>(
  browser: Browser,
  { width = 360, slowCpu, slowNetwork }: Conditions,
  use: (page: Page) => Promise<Outcome>,
): Promise<Outcome> {
  const context = await browser.newContext({
    viewport: { width, height: 740 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (slowNetwork) await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  try {
    return await use(page);
  } finally {
    await context.close();
  }
}

/** The kilobytes that cross the wire, of files whose address matches, while something is done. */
export async function downloaded(
  page: Page,
  matching: RegExp,
  act: () => Promise<unknown>,
): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.context().on('requestfinished', (request) => {
    if (matching.test(request.url()))
      sizes.push(request.sizes().then(({ responseBodySize }) => responseBodySize));
  });
  await act();
  // Some pages fetch more once they are idle.
  await page.waitForTimeout(1000);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

export async function wakeCalculator(page: Page): Promise<void> {
  const calculator = page.locator('.calculator').first();
  await calculator.scrollIntoViewIfNeeded();
  await calculator.locator('[data-ready]').waitFor();
}
