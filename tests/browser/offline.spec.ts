import { readablePages } from '../../scripts/built-site.ts';
import { launchOptions } from '../../scripts/chromium.ts';
import { host, storedOffline } from './hosting.ts';
import { NEXT_EDITION, nextEdition } from './next-edition.ts';
import { expect, expectResult, openTool, test } from './reader.ts';

// The whole browser, since the headless shell does not know whether a site can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: launchOptions() });

test('after one visit the site works with the server stopped, and offers a new edition', async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  const first = await host('dist');
  const at = (path) => first.address + path.slice(1);
  await page.goto(at('/glossary/'));
  await storedOffline(page);
  const edition = await page.locator('[data-edition]').textContent();
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await first.stop();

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
  await openTool(
    page,
    at('/tools/move/?aircraft=nieuport-17&moves=29S2,29S2&house=repeat-specials'),
  );
  await expectResult(page, 'verdict', 'legal');
  for (const tool of ['arcs', 'damage', 'initiative', 'air-support'])
    await openTool(page, at(`/tools/${tool}/?seed=1`));
  await page.goto(at('/search/?q=flak'));
  await page.locator('.search-results a').first().click();
  await expect(page.locator('#anti-aircraft-fire')).toBeInViewport();
  await page.goto(at('/r/stall-once/?house='));
  await expect(page.locator('#stall-once')).toBeInViewport();

  const second = await host(await nextEdition('next-edition'), first.port);

  await page.reload();
  const bar = page.getByRole('complementary', { name: 'New edition' });
  await expect(bar).toBeVisible({ timeout: 120_000 });
  await expect(page.locator('[data-edition]')).toHaveText(edition);
  const otherTab = await context.newPage();
  await otherTab.goto(at('/glossary/'));
  await second.stop();

  await bar.getByRole('button', { name: 'Load it' }).click();
  await expect(page.locator('[data-edition]')).toHaveText(NEXT_EDITION);
  await expect(bar).toBeHidden();
  await expect(otherTab.locator('#new-edition')).toBeVisible();
  await expect(otherTab.locator('[data-edition]')).toHaveText(edition);
});
