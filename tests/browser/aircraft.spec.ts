import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, result, test } from './reader.ts';

const listed = (page) => page.getByRole('rowheader').getByRole('link');

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the index compares every aircraft and filters by nation', async ({ page }) => {
    await page.goto('/aircraft/');
    await expect(listed(page)).toHaveCount(16);
    await page.getByRole('radio', { name: 'Turkey' }).check();
    await expect(listed(page)).toHaveText(['Albatros D.III', 'Halberstadt D.III', 'AEG C.IV']);
    await expect(page.getByRole('heading', { name: 'Allies' })).toBeHidden();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('row', { name: /Camel/ }).getByRole('cell')).toHaveText([
      'Twin Vickers',
      '96',
      '3',
      '36',
      'C',
      '23',
      '19',
      '5',
      '6',
    ]);
  });
});

test('an aircraft’s page shows its own chart and links into the calculators', async ({ page }) => {
  await page.goto('/aircraft/bristol-f2b/');
  await expect(page.getByText('differ from any printed edition')).toBeVisible();
  await expect(page.getByRole('link', { name: '29S2' })).toBeVisible();
  await expect(page.getByRole('link', { name: '5S4' })).toHaveCount(0);

  const shot = page.getByRole('link', { name: /long burst at range 1/ }).last();
  const hits = Number(await shot.innerText());
  await shot.click();
  await expect(page.getByRole('radio', { name: 'Observer' })).toBeChecked();
  expect(Number(await result(page, 'hits').getAttribute('data-value')).toFixed(2)).toBe(
    hits.toFixed(2),
  );

  for (const name of ['Check a move', 'See its arcs', 'Fire at it']) {
    await page.goto('/aircraft/bristol-f2b/');
    await page.getByRole('link', { name }).click();
    await page.locator('[data-ready]').waitFor();
    await expect(page).toHaveURL(/\/tools\/.*bristol-f2b/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a picker shows the aircraft chosen, but a chapter fetches no drawing', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/rules/dogfight/movement/');
  const picker = page.getByRole('combobox', { name: 'Aircraft' }).first();
  await picker.scrollIntoViewIfNeeded();
  await page.locator('[data-ready]').first().waitFor();
  await picker.selectOption('fokker-dr1');
  expect(fetched.filter((url) => url.includes('/aircraft/'))).toEqual([]);

  await page.goto('/tools/move/');
  await page.locator('[data-ready]').waitFor();
  await picker.selectOption('fokker-dr1');
  const drawn = () =>
    page
      .locator('.likeness use[href$="fokker-dr1.svg#plan"]')
      .evaluate((use: SVGUseElement) => use.getBBox().width);
  await expect.poll(drawn).toBeGreaterThan(30);
});

test('the index draws its aircraft to one scale', async ({ page }) => {
  await page.goto('/aircraft/');
  const span = (name: RegExp) =>
    page
      .getByRole('rowheader', { name })
      .locator('svg > g')
      .evaluate((drawing) => drawing.getBoundingClientRect().width);
  expect((await span(/Breguet/)) / (await span(/Fokker/))).toBeCloseTo(14.36 / 7.19, 1);
});

test('on paper it has a log, and belts only when they are counted', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  await page.goto('/aircraft/se5a/');
  await expect(page.getByRole('img', { name: 'The S.E.5a from above' })).toBeVisible();
  await expect(page.locator('.mission-log').getByRole('rowheader')).toHaveCount(20);
  await expect(page.getByRole('group', { name: 'Lewis' })).toContainText(/Jams.*Drum/);
  await expect(page.getByText('Belt', { exact: true })).toBeHidden();
  await page.goto('/aircraft/se5a/?house=counted-belts');
  await expect(page.getByText('Belt', { exact: true })).toBeVisible();
});

for (const path of ['/aircraft/', '/aircraft/breguet-14/']) {
  test(`${path} fits a phone and is accessible`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(path);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
