import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { run } from '../scripts/site-copy.ts';
import { downloaded, hostGzipped, visit, wakeCalculator } from './browser.ts';
import { type Finding, median } from './measure.ts';

const STARLIGHT = '0.43.1';
const CHAPTER = '/rules/dogfight/movement/';

/** The same chapters through the same tags and islands, in Starlight's page instead of Dicta's. */
async function buildStarlight(): Promise<string> {
  const folder = join(tmpdir(), `dicta-starlight-${STARLIGHT}`);
  mkdirSync(folder, { recursive: true });
  for (const part of ['src', 'content']) {
    rmSync(join(folder, part), { recursive: true, force: true });
    cpSync(part, join(folder, part), { recursive: true });
  }
  rmSync(join(folder, 'src/pages'), { recursive: true });
  cpSync('bench/starlight-site', folder, { recursive: true });
  cpSync(join('dist', 'icon.svg'), join(folder, 'public/favicon.svg'));

  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const all = { ...dependencies, ...devDependencies, '@astrojs/starlight': STARLIGHT };
  const manifest = JSON.stringify({ private: true, type: 'module', dependencies: all });
  const installed = join(folder, 'node_modules/.manifest');
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== manifest) {
    writeFileSync(join(folder, 'package.json'), manifest);
    await run('npm', ['install', '--no-audit', '--no-fund'], { cwd: folder });
    writeFileSync(installed, manifest);
  }
  await run(join(folder, 'node_modules/.bin/astro'), ['build'], { cwd: folder });
  return join(folder, 'dist');
}

async function largestPaint(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: 'networkidle' });
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const last = new PerformanceObserver((seen) =>
          resolve(seen.getEntries().at(-1)?.startTime ?? NaN),
        );
        last.observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
}

export async function againstStarlight(browser: Browser, dicta: string): Promise<Finding[]> {
  const starlight = await hostGzipped(await buildStarlight());
  const weigh = (origin: string) =>
    visit(browser, {}, (page) =>
      downloaded(page, /./, async () => {
        await page.goto(origin + CHAPTER);
        await wakeCalculator(page);
        await page.locator('.calculator textarea').first().fill('2S1 8L1');
      }),
    );
  const [ours, theirs] = [await weigh(dicta), await weigh(starlight)];

  const paint = (origin: string) =>
    visit(browser, { slowCpu: true, slowNetwork: true }, (page) =>
      largestPaint(page, origin + CHAPTER),
    );
  const [ourPaints, theirPaints]: [number[], number[]] = [[], []];
  for (let round = 0; round < 5; round++) {
    ourPaints.push(await paint(dicta));
    theirPaints.push(await paint(starlight));
  }
  const [ourPaint, theirPaint] = [median(ourPaints), median(theirPaints)];

  return [
    { measure: 'Chapter and one calculator, Dicta', value: ours, unit: 'kB' },
    { measure: 'Chapter and one calculator, Starlight', value: theirs, unit: 'kB' },
    { measure: 'Bytes against Starlight', value: ours / theirs, unit: '×', target: 0.55 },
    { measure: 'Largest contentful paint, Dicta', value: ourPaint, unit: 'ms' },
    { measure: 'Largest contentful paint, Starlight', value: theirPaint, unit: 'ms' },
    {
      measure: 'Paint against Starlight',
      value: ourPaint / theirPaint,
      unit: '×',
      target: 0.9,
    },
  ];
}
