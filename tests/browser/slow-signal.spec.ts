import { expect, holdBack, test } from './reader.ts';

const OPENERS = [
  {
    name: 'a rule’s box',
    link: '.rule-number',
    script: /\/rule-box\.[^/]+\.js/,
    opened: '.rule-box',
  },
  {
    name: 'a roller',
    link: 'a[data-roll]:visible',
    script: /\/in-place\.[^/]+\.js/,
    opened: '.calculator.in-place',
  },
];

/** Taps a link, and keeps its script back until the result is called. That waits for it to run. */
async function tapAndWait(page, link, script) {
  const release = await holdBack(page, script);
  await page.goto('/rules/dogfight/damage/');
  const asked = page.waitForRequest(script);
  await page.locator(link).first().click();
  const address = (await asked).url();
  await page.waitForFunction(() =>
    [...document.querySelectorAll('link[rel=stylesheet]')].every(({ sheet }) => sheet),
  );
  return async () => {
    release();
    await page.evaluate(async (file) => {
      await import(file);
      await new Promise(requestAnimationFrame);
    }, address);
  };
}

for (const { name, link, script, opened } of OPENERS) {
  test(`${name} that comes late leaves alone a reader who has moved on`, async ({ page }) => {
    const arrive = await tapAndWait(page, link, script);
    await page.keyboard.type('/gun');
    await arrive();
    await page.keyboard.type(' jam');
    await expect(page.getByRole('searchbox')).toHaveValue('gun jam');
    await expect(page.locator(opened)).toHaveCount(0);

    await page.keyboard.press('Escape');
    await page.locator(link).first().click();
    await expect(page.locator(opened)).toBeVisible();
  });

  test(`${name} opens once for a reader who taps again while it comes`, async ({ page }) => {
    const arrive = await tapAndWait(page, link, script);
    await page.locator(link).first().click();
    await page.mouse.move(0, 0);
    await arrive();
    await expect(page.locator(opened)).toBeVisible();
  });
}
