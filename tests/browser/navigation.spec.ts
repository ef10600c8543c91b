import { expect, expectAccessible, PHONE, test } from './reader.ts';

const menu = (page) => page.getByRole('navigation', { name: 'Site' });

test('a wide screen has a few groups, which open from the keyboard', async ({ page }) => {
  await page.goto('/missions/bombing/');
  await expect(menu(page).getByRole('button')).toHaveCount(5);
  await expect(menu(page).locator('button[aria-current]')).toHaveText('Play');
  await menu(page).getByRole('button', { name: 'Variants' }).press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/house-rules/');
});

test('on a phone search stays in view, and covers no rule that a link leads to', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/r/gliding/');
  await expect(page.getByRole('searchbox')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#gliding h2')).toBeInViewport();
  const header = await page.locator('.site-header').boundingBox();
  expect((await page.locator('#gliding').boundingBox()).y).toBeGreaterThan(header.height);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(menu(page).getByRole('link').last()).toBeInViewport({ ratio: 1 });
});

test('the home page shows the books before a move code, each in its own colour', async ({
  page,
}) => {
  await page.goto('/');
  const titles = page.locator('.shelf h2 a');
  const colours = await titles.evaluateAll((all) => all.map((a) => getComputedStyle(a).color));
  expect(new Set(colours).size).toBe(3);
  await expect(titles.last()).toBeInViewport();
  await expect(page.locator('.calculator')).not.toBeInViewport();
  await titles.last().click();
  await expect(page.locator('.site-header')).toHaveCSS('border-top-color', colours.at(-1));
});
