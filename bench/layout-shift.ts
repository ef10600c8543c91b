import type { Browser, Page } from '@playwright/test';
import { readablePages } from '../scripts/built-site.ts';
import { visit } from './browser.ts';
import { HEAVY_TOOLS } from './loads.ts';
import type { Finding } from './measure.ts';

/** Every shift, summed, while the page opens and each calculator is scrolled to and wakes. */
async function shiftOf(page: Page, address: string): Promise<number> {
  await page.goto(address);
  for (const calculator of await page.locator('.calculator').all()) {
    await calculator.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    await calculator.locator('[data-ready]').waitFor();
  }
  return page.evaluate(async () => {
    let sum = 0;
    new PerformanceObserver((seen) => {
      for (const shift of seen.getEntries()) sum += Number(Reflect.get(shift, 'value'));
    }).observe({ type: 'layout-shift', buffered: true });
    await new Promise((resolve) => setTimeout(resolve, 200));
    return sum;
  });
}

export async function layoutShift(
  browser: Browser,
  origin: string,
  site: string,
): Promise<Finding[]> {
  const house = 'house=counted-belts,repeat-specials,quality-ladder,plane-per-success';
  const addresses = [
    ...readablePages(site),
    ...Object.values(HEAVY_TOOLS).map(({ address }) => address),
    ...['/', '/rules/dogfight/guns/', '/rules/initiative/learn/', '/tools/damage/'].map(
      (page) => `${page}?${house}`,
    ),
    `/r/speed-change/?${house},no-such-rule`,
    '/search/?q=fire',
  ];
  const findings: Finding[] = [];
  for (const width of [360, 1280]) {
    let worst = { value: 0, address: 'none' };
    await visit(browser, { width }, async (page) => {
      for (const address of addresses) {
        const value = await shiftOf(page, origin + address);
        if (value > worst.value) worst = { value, address: address.slice(0, 40) };
      }
    });
    findings.push({
      measure: `Layout shift at ${width} px, worst of ${addresses.length} (${worst.address})`,
      value: worst.value,
      unit: '',
      target: 0.02,
    });
  }
  return findings;
}
