import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './reader.ts';

const hits = (page) => page.locator('.search-results a');
const searchFor = (page, query) => page.goto(`/search/?${new URLSearchParams({ q: query })}`);

for (const [query, id] of [
  ['8L1', 'move-code'],
  ['8 l 1', 'move-code'],
  ['5+', 'calling-aircraft'],
  ['maneuver', 'manoeuvre-chart'],
  ['flak', 'anti-aircraft-fire'],
  ['jammed gun', 'gun-jams'],
  ['stall twice', 'stall-twice'],
]) {
  test(`${query} finds ${id} first`, async ({ page }) => {
    await searchFor(page, query);
    await expect(hits(page).first()).toHaveAttribute('href', new RegExp(`#${id}$`));
  });
}

for (const query of ['D2.3', ' d 2.3 ', 'Ｄ２．３']) {
  test(`${query} lands on that rule`, async ({ page }) => {
    await searchFor(page, query);
    await hits(page).first().click();
    await expect(page.locator('.rule:target .rule-number')).toHaveText('D2.3');
  });
}

test('a move code also offers the validator', async ({ page }) => {
  await searchFor(page, '14r2');
  await page.getByRole('link', { name: 'Try 14R2' }).click();
  await expect(page.locator('[data-result=end]')).toHaveAttribute('data-value', '1109:NE');
});

test('a code that is not on the chart offers only the validator, which says why', async ({
  page,
}) => {
  await searchFor(page, '8L2');
  await expect(hits(page)).toHaveText(['Try 8L2 in the move-code validator']);
});

test('a result shows its number, book and matching words, and books filter', async ({ page }) => {
  await searchFor(page, 'tie');
  const first = page.locator('.search-results li').first();
  await expect(first).toContainText(/I\d\.\d.*Initiative/);
  await expect(first.locator('mark').first()).toContainText(/tie/i);
  await page.getByRole('radio', { name: 'Dogfight' }).check();
  await expect(first).toContainText('Dogfight');
  await expect(page.locator('.search-results small', { hasText: 'Initiative' })).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Dogfight' })).toBeChecked();
});

test('essays, house rules and aircraft are found', async ({ page }) => {
  for (const [query, href] of [
    ['too random', /variants/],
    ['charmed life', /house-rules\/charmed-life/],
    ['camel', /aircraft\/sopwith-camel/],
  ]) {
    await searchFor(page, query);
    await expect(hits(page).first()).toHaveAttribute('href', href);
  }
});

for (const query of ['zeppelin', 'D99.1', '<b>xylophone</b>']) {
  test(`nothing found for ${query} says so`, async ({ page }) => {
    await searchFor(page, query);
    await expect(page.locator('.search-box [role=status]')).toContainText(
      `Nothing found for “${query}”`,
    );
  });
}

for (const key of ['/', 'Control+k']) {
  test(`${key} searches from any page by keyboard, loading nothing sooner`, async ({ page }) => {
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.setViewportSize(PHONE);
    await page.goto('/glossary/');
    expect(requested.filter((url) => url.includes('pagefind'))).toEqual([]);

    await page.keyboard.press(key);
    await page.keyboard.type('flak');
    await expect(hits(page).first()).toHaveAttribute('href', /#anti-aircraft-fire/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.locator('#anti-aircraft-fire')).toBeInViewport();
  });
}
