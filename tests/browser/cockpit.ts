import { expect } from './reader.ts';

export const button = (page, name) => page.getByRole('button', { name });
export const news = (page) => page.getByRole('region', { name: 'What has happened' });

/** By keyboard, since a step's button rests for a moment after a tap. */
export const step = (page, name) =>
  page.locator('.fly-controls').getByRole('button', { name }).press('Enter');

export async function order(page, hex, code) {
  await page.locator(`.landing[data-hex="${hex}"]`).click();
  await page.locator('.choices').getByRole('button', { name: code, exact: true }).click();
  await step(page, `Fly ${code}`);
}

export async function expectOneScreen(page) {
  for (const part of [page.locator('.airspace'), news(page), page.locator('.actions')])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}
