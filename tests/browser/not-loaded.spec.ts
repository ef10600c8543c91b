import { expect, expectAccessible, PHONE, test, wake } from './reader.ts';

test.use({ viewport: PHONE });

const bar = (page) => page.getByRole('complementary', { name: 'Not loaded' });

/** With no offline copy, a new build or a lost signal leaves an open page without its scripts. */
async function openAndLoseScripts(page) {
  await page.goto('/rules/dogfight/movement/');
  await page.route('**/_astro/*.js*', (route) => route.fulfill({ status: 404 }));
}

test('a calculator that cannot load says so, and a reload mends it', async ({ page }) => {
  await openAndLoseScripts(page);
  await page.locator('.calculator').last().scrollIntoViewIfNeeded();
  await expect(bar(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, ['color-contrast', 'region']);

  await page.unrouteAll();
  const reloaded = page.waitForEvent('load');
  await bar(page).getByRole('button', { name: 'Reload' }).click();
  await reloaded;
  await wake(page.locator('.calculator').last());
  await expect(bar(page)).toBeHidden();
});

test('so does any other script that is fetched when needed', async ({ context }) => {
  // Not the watched page, since the failure also reaches the console.
  const tab = await context.newPage();
  await openAndLoseScripts(tab);
  await tab.locator('.rule-number').first().click();
  await bar(tab).getByRole('button', { name: 'Later' }).click();
  await expect(bar(tab)).toBeHidden();
});
