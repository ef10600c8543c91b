import type { Browser, Page } from '@playwright/test';
import { visit } from './browser.ts';
import { EVERYDAY_TOOLS, HEAVY_TOOLS, type Load } from './loads.ts';
import { type Finding, median } from './measure.ts';

const ROUNDS = 11;

/** Milliseconds from the next event of a type to the paint after it, or after a change to `awaited`. */
async function timeToPaint(
  page: Page,
  type: string,
  act: () => Promise<unknown>,
  awaited?: string,
): Promise<number> {
  const timing = await page.evaluateHandle(
    ({ type, awaited }) => {
      const painted = (since: number) =>
        new Promise<number>((done) =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - since))),
        );
      const changed = (element: Element) =>
        new Promise((done) => new MutationObserver(done).observe(element, { childList: true }));
      const measured = new Promise<number>((done) => {
        const start = async ({ timeStamp }: Event) => {
          const element = awaited && document.querySelector(awaited);
          if (element) await changed(element);
          done(painted(timeStamp));
        };
        addEventListener(type, start, { once: true, capture: true });
      });
      return { measured };
    },
    { type, awaited },
  );
  await act();
  const time = await timing.evaluate(({ measured }) => measured);
  await page.waitForTimeout(500);
  return time;
}

async function keystrokes(
  page: Page,
  selector: string,
  keys: readonly string[],
  awaited?: string,
): Promise<number[]> {
  await page.locator(selector).first().focus();
  await page.keyboard.press('End');
  const times: number[] = [];
  for (let n = 0; n < ROUNDS; n++) {
    times.push(
      await timeToPaint(
        page,
        'keydown',
        () => page.keyboard.press(keys[n % keys.length] ?? ''),
        awaited,
      ),
    );
  }
  return times;
}

async function drags(page: Page, selector: string): Promise<number[]> {
  const piece = page.locator(selector).first();
  await piece.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x = 0, y = 0, width = 0, height = 0 } = (await piece.boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  const times: number[] = [];
  for (let n = 0; n < ROUNDS; n++) {
    times.push(
      await timeToPaint(page, 'pointermove', () =>
        page.mouse.move(x + width / 2, y + height / 2 + (n % 2 ? 0 : 45)),
      ),
    );
  }
  await page.mouse.up();
  return times;
}

async function timeTool(
  page: Page,
  origin: string,
  name: string,
  { address, typing, piece, unlock }: Load,
): Promise<Finding[]> {
  await page.goto(origin + address);
  await page.locator('[data-ready]').waitFor();
  if (unlock) await page.getByText(unlock).click();
  const finding = (what: string, times: number[]) => ({
    measure: `${what} to paint, ${name}`,
    value: median(times),
    unit: 'ms',
    target: 100,
  });
  return [
    finding('Keystroke', await keystrokes(page, typing.field, typing.keys)),
    ...(piece ? [finding('Drag', await drags(page, piece))] : []),
  ];
}

export async function responsiveness(browser: Browser, origin: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, load] of Object.entries({ ...EVERYDAY_TOOLS, ...HEAVY_TOOLS })) {
    findings.push(
      ...(await visit(browser, { slowCpu: true }, (page) => timeTool(page, origin, name, load))),
    );
  }
  const searches = await visit(browser, {}, async (page) => {
    await page.goto(`${origin}/search/?q=gun`);
    await page.locator('.search-results a').first().waitFor();
    await page.getByRole('searchbox').fill('');
    return keystrokes(page, '[type=search]', [...'special move'], '.search-results');
  });
  return [
    ...findings,
    { measure: 'Keystroke to search results', value: median(searches), unit: 'ms', target: 100 },
  ];
}
