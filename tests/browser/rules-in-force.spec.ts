import { globSync, readFileSync } from 'node:fs';
import { expect, test, wake } from './reader.ts';

const inForce = (page, ids) => expect(page.locator('html')).toHaveAttribute('data-house', ids);
const followed = (page) => page.locator('html[data-followed]').waitFor();

test('a changed figure is shown in its rule, which no mark then vouches for', async ({ page }) => {
  await page.goto('/r/interception/?set=air-support.intercept:3');
  const rule = page.locator('#interception');
  await expect(rule.locator('[data-changed]:visible').first()).toContainText('3');
  await expect(rule.locator('> header .mark')).toHaveText('changed');
  await page.getByRole('button', { name: 'Back to standard' }).click();
  await expect(rule.locator('[data-changed]')).toHaveCount(0);
  await expect(rule.locator('> header .mark')).not.toHaveText('changed');
});

test('a bad change is told as text, and the rest apply', async ({ page }) => {
  await page.goto('/r/interception/?set=<b>x</b>:1,air-support.intercept:3');
  await expect(page.getByRole('alert')).toContainText('<b>x</b>');
  await expect(page.locator('#interception [data-changed]:visible').first()).toContainText('3');
});

for (const query of ['house=intercept-on-6', 'set=air-support.intercept:6']) {
  test(`no example gives the standard score unmarked, with ${query}`, async ({ page }) => {
    for (const path of ['rules/air-support/learn', 'print/air-support', 'print/air-support/card']) {
      await page.goto(`/${path}/?${query}`);
      await followed(page);
      const scores = page.locator('[data-setting="air-support.intercept"]:visible');
      expect(new Set((await scores.allInnerTexts()).map((text) => /\d/.exec(text)[0]))).toEqual(
        new Set(['6']),
      );
      const unmarked = await page.locator('main').evaluate((main) => {
        for (const note of main.querySelectorAll('.example > .standard-only'))
          if (note.checkVisibility()) note.parentElement.remove();
        return main.innerText;
      });
      expect(unmarked, path).not.toMatch(/intercepts? on (a )?5/i);
    }
  });
}

test('a tutorial drops the steps that the reader’s rules do', async ({ page }) => {
  await page.goto('/rules/air-support/learn/');
  await expect(page.getByText('aside for good')).toBeVisible();
  await page.goto('/rules/air-support/learn/?set=air-support.shrink.call:0');
  await expect(page.getByText('aside for good')).toBeHidden();
});

test('ticking a house rule takes back the reader’s own value for what it sets', async ({
  page,
}) => {
  await page.goto('/house-rules/?set=air-support.intercept:3,air-support.call:4');
  await page.locator('input[value=intercept-on-6]').check();
  await expect(page.locator('html')).toHaveAttribute('data-set', 'air-support.call:4');
  await expect(page.locator('#toast')).toContainText('takes the place of your own change');
});

test('the glossary gives a house rule’s wording in place of the meaning it replaces', async ({
  page,
}) => {
  await page.goto('/glossary/?house=intercept-on-6');
  await expect(page.locator('main .amended:visible').first()).toContainText(/House rule.*a 6/s);
});

test('only “Keep these” saves during a link’s visit, and going back to standard can be undone', async ({
  page,
}) => {
  const saved = 'blocked-fire charmed-life flat-cover';
  await page.goto(`/?house=${saved}`);
  await page.getByRole('button', { name: 'Keep these' }).click();
  await page.goto('/house-rules/?house=');
  await page.locator('input[value=repeat-specials]').check();
  await page.locator('input[value=repeat-specials]').uncheck();
  await page.goto('/');
  await inForce(page, saved);

  await page.getByRole('button', { name: 'Back to standard' }).click();
  await inForce(page, '');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await inForce(page, saved);
});

const withCalculators = globSync('dist/{rules/*/*,variants/*,house-rules/*}/index.html').filter(
  (file) => readFileSync(file, 'utf8').includes('house-picker'),
);

for (const file of withCalculators) {
  const path = file.replaceAll('\\', '/').replace(/^dist|index\.html$/g, '');
  test(`no calculator in ${path} opens with an error under any house rule`, async ({ page }) => {
    await page.goto(path);
    for (const calculator of await page.locator('.calculator:has(.house-picker)').all()) {
      await wake(calculator);
      const faults = await calculator.evaluate(async (frame) => {
        const problems = () => frame.querySelector('.problems')?.textContent;
        const [asWritten, found] = [problems(), []];
        for (const box of frame.querySelectorAll('.house-picker input')) {
          box.click();
          await new Promise((settled) => requestAnimationFrame(() => setTimeout(settled)));
          if (problems() && !asWritten) found.push(`${box.value}: ${problems()}`);
          box.click();
        }
        return found;
      });
      expect(faults).toEqual([]);
    }
  });
}
