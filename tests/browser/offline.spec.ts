import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readablePages } from '../../scripts/built-site.ts';
import { launchOptions } from '../../scripts/chromium.ts';
import { host, storedOffline } from './hosting.ts';
import { expect, expectResult, openTool, test, wake } from './reader.ts';
import { NEXT_EDITION, smallSite, toNextEdition } from './small-site.ts';

// The whole browser, since the headless shell does not know whether a site can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: launchOptions() });
test.describe.configure({ timeout: 600_000 });

const CHAPTER = 'rules/dogfight/movement/';

test('after one visit the site says that it is ready, and works with the server stopped', async ({
  page,
  context,
}) => {
  const { address, stop } = await host('dist');
  await page.goto(`${address}glossary/`);
  await expect(page.getByText('Saving for use offline')).toBeVisible();
  await storedOffline(page);
  await expect(page.locator('#toast')).toHaveText('The whole site now works offline.');
  await expect(page.locator('#new-edition')).toBeHidden();
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await stop();

  const pages = readablePages('dist').filter((path) => path !== '/404.html');
  const failed = await page.evaluate(async (paths) => {
    const stored = await Promise.all(
      paths.map((path) =>
        fetch(path).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    );
    return paths.filter((_, n) => !stored[n]);
  }, pages);
  expect(failed).toEqual([]);

  await openTool(page, `${address}fly/`);
  await page.getByRole('button', { name: 'Coach' }).click();
  await expect(page.locator('.reply')).toContainText('Try ');
  await openTool(
    page,
    `${address}tools/move/?aircraft=nieuport-17&moves=29S2,29S2&house=repeat-specials`,
  );
  await expectResult(page, 'verdict', 'legal');
  await expect(page.getByText('Ready to use offline')).toBeVisible();
  await expect(page.locator('#toast')).toBeEmpty();
  for (const tool of ['arcs', 'damage', 'initiative', 'air-support'])
    await openTool(page, `${address}tools/${tool}/?seed=1`);
  await page.goto(`${address}search/?q=flak`);
  await page.locator('.search-results a').first().click();
  await expect(page.locator('#anti-aircraft-fire')).toBeInViewport();

  await test.step('an address works however it is typed', async () => {
    for (const [typed, rule] of [
      ['r/stall-once/?house=', 'stall-once'],
      ['r/wave-off', 'wave-off'],
      ['rules/dogfight/guns/?#gun-jams', 'gun-jams'],
      ['rules/dogfight/movement#gliding', 'gliding'],
      ['rules/dogfight/guns/index.html?=&fbclid=1#reloading', 'reloading'],
    ]) {
      await page.goto(address + typed);
      await expect(page.locator(`#${rule}`), typed).toBeInViewport();
    }
    await openTool(page, `${address}tools/move?moves=2S`);
    await expectResult(page, 'end', '1009:N');
  });

  await test.step('an unknown address gets the site’s own page', async () => {
    expect((await page.goto(`${address}r/speed-chang/`)).status()).toBe(404);
    await page.getByRole('link', { name: 'Search for “speed chang”' }).click();
    await expect(page.locator('.search-results a[href$="#speed-change"]')).toBeVisible();
  });
});

test('a new edition waits to be accepted, and a tab left on the old one still works', async ({
  page,
  context,
}) => {
  const first = await host(await smallSite('first-edition'));
  await page.goto(`${first.address}glossary/`);
  await storedOffline(page);
  const edition = await page.locator('[data-edition]').textContent();
  await first.stop();
  const site = await smallSite('next-edition', toNextEdition);
  const second = await host(site, first.port);

  await page.reload();
  const bar = page.getByRole('complementary', { name: 'New edition' });
  await expect(bar).toBeVisible({ timeout: 120_000 });
  await expect(page.locator('[data-edition]')).toHaveText(edition);
  const oldTab = await context.newPage();
  await oldTab.goto(first.address + CHAPTER);
  await second.stop();

  await bar.getByRole('link', { name: 'What has changed' }).click();
  await expect(page.locator('h1')).toHaveText('What has changed');
  await expect(page.locator('[data-edition]')).toHaveText(NEXT_EDITION);
  await expect(bar).toBeHidden();
  await expect(oldTab.locator('#new-edition')).toBeVisible();
  await expect(oldTab.locator('[data-edition]')).toHaveText(edition);

  await wake(oldTab.locator('.calculator').last());
  await oldTab.locator('#stall-once').locator('.rule-number').click();
  await expect(oldTab.getByRole('dialog', { name: 'Rule D3.10' })).toBeVisible();
  await oldTab.getByRole('searchbox').fill('flak');
  await expect(oldTab.locator('.search-results a').first()).toBeVisible();
  await expect(oldTab.locator('#not-loaded')).toBeHidden();

  await test.step('the old scripts go when no tab can need them', async () => {
    const kept = () => page.evaluate(() => caches.keys());
    expect(await kept()).toHaveLength(2);
    await oldTab.close();
    writeFileSync(`${site}/sw.js`, `${readFileSync(`${site}/sw.js`, 'utf8')}\n// A third edition.`);
    const third = await host(site, first.port);
    await page.reload();
    const reloaded = page.waitForEvent('load');
    await bar.getByRole('button', { name: 'Load it' }).click();
    await reloaded;
    expect(await kept()).toHaveLength(1);
    await third.stop();
  });
});

test('a copy that cannot be finished does not claim to be ready', async ({ page }) => {
  const site = await smallSite('incomplete');
  rmSync(`${site}/sources/index.html`);
  const { address, stop } = await host(site);
  await page.goto(`${address}glossary/`);
  await expect(page.getByText('Not saved for use offline')).toBeVisible({ timeout: 120_000 });
  await stop();
});
