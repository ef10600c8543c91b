import { expect, holdBack, test, wake } from './reader.ts';

const CHAPTER = '/rules/dogfight/movement/';

for (const address of [
  '/',
  CHAPTER,
  '/rules/initiative/roll/',
  '/tools/arcs/',
  '/aircraft/sopwith-camel/',
  '/glossary/',
]) {
  test(`the sheets that ${address} leaves for later hold nothing for it`, async ({ page }) => {
    await page.goto(address);
    for (const calculator of await page.locator('.calculator').all()) await wake(calculator);
    const used = await page.evaluate(async () => {
      const selectorsIn = (rules) =>
        [...rules].flatMap((rule) => rule.selectorText ?? selectorsIn(rule.cssRules ?? []));
      const later = [...document.querySelectorAll<HTMLLinkElement>('link[rel=later]')];
      const texts = await Promise.all(later.map(async ({ href }) => (await fetch(href)).text()));
      const sheet = await new CSSStyleSheet().replace(texts.join(''));
      return selectorsIn(sheet.cssRules).filter((selector) =>
        document.querySelector(selector.replace(/::[\w-]+/g, ':is(*)')),
      );
    });
    expect(used).toEqual([]);
  });
}

test('a preview waits for the styles of what it brings', async ({ page }) => {
  await page.goto(CHAPTER);
  const later = page.locator('link[rel=later]');
  expect(await later.count()).toBeGreaterThan(3);

  const release = await holdBack(page, '**/*.css');
  const fetched = page.waitForResponse('**/preview.*.js');
  await page.locator('main a.ref').first().hover();
  await fetched;
  const preview = page.getByRole('dialog', { name: 'Preview' });
  await expect(preview).toHaveCount(0);

  release();
  await expect(preview).toHaveCSS('border-top-width', '1px');
  await expect(later).toHaveCount(0);
});
