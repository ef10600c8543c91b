import { expect, holdBack, PHONE, test, wake } from './reader.ts';

test.use({ viewport: PHONE });

/** Opens a chapter's first calculator, and keeps its script back until the result is called. */
async function asleep(page) {
  const release = await holdBack(page, '**/_astro/Move.*.js*');
  await page.goto('/rules/dogfight/movement/');
  const calculator = page.locator('.calculator').first();
  await calculator.scrollIntoViewIfNeeded();
  return { calculator, release };
}

test('a calculator wakes as the reader left it: unfolded, focused and in place', async ({
  page,
}) => {
  const { calculator, release } = await asleep(page);
  const panel = calculator.locator('astro-island details').first();
  await panel.locator('summary').press('Enter');
  const before = await panel.boundingBox();

  release();
  await calculator.locator('[data-ready]').waitFor();
  await expect(panel).toHaveAttribute('open');
  await expect(panel.locator('summary')).toBeFocused();
  await expect(calculator.locator('details[open]')).toHaveCount(1);
  expect(await panel.boundingBox()).toEqual(before);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('a press that spans the waking still counts', async ({ page }) => {
  const { calculator, release } = await asleep(page);
  const panel = calculator.locator('astro-island details').first();
  await panel.locator('summary').hover();
  await page.mouse.down();
  release();
  await calculator.locator('astro-island').evaluate(async (island) => {
    for (const part of ['component-url', 'renderer-url']) await import(island.getAttribute(part));
    await new Promise(requestAnimationFrame);
  });
  await page.mouse.up();
  await wake(calculator);
  await expect(panel).toHaveAttribute('open');
});
