import { expect, test } from './reader.ts';

for (const [id, words] of [
  ['stalls-and-straights', 'The straights are 2S1, 3S2, 4S3 and 5S4.'],
  ['special-manoeuvres', 'Numbers 27 to 36'],
  ['aircraft-sheet', /All-rounder adds\s*4, 17 to 22, 30 to 35/],
  ['gliding', 'only 2S1, 8L1 and 8R1.'],
  ['observer-arc', 'That makes 18 hexes.'],
  ['gun-jams', 'It jams on a 5 or more.'],
  ['smoke', 'On a 6 the smoke clears. On a 1 it turns'],
  ['front-line', 'between rows 12 and 13.'],
]) {
  test(`${id} is worded from the tables`, async ({ page }) => {
    await page.goto(`/r/${id}/`);
    await expect(page.locator(`#${id}`)).toContainText(words, { useInnerText: true });
  });
}

test('the observer’s hexes are recounted under the long blind spot', async ({ page }) => {
  await page.goto('/r/observer-arc/?house=long-blind-spot');
  await expect(page.getByText('That makes 16 hexes.')).toBeVisible();
  await expect(page.getByText('That makes 18 hexes.')).toBeHidden();
});
