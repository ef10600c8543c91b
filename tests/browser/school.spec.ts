import { button, expectOneScreen, news, order, step } from './cockpit.ts';
import { expect, expectAccessible, test } from './reader.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

test('a pupil is refused, fails, passes, and finds his lesson ticked', async ({ page }) => {
  await page.goto('/rules/dogfight/learn/');
  await page.getByRole('link', { name: 'Flight school' }).first().click();
  await page.getByRole('link', { name: 'Immelmann' }).click();
  await page.locator('.landing[data-hex="1017"]').click();
  await expectOneScreen(page);
  await button(page, /29S2.*not allowed now/).click();
  await expect(news(page)).toContainText('A special manoeuvre must follow a straight');
  await expect(page.locator('.reply .cite')).toHaveAttribute('href', '/r/special-after-straight/');
  await expectAccessible(page);

  await order(page, '1016', '3S2');
  await order(page, '1015', '2S1');
  await expect(news(page)).toContainText('Not this time. You ended facing north.');
  await step(page, 'Try again');
  await order(page, '1016', '3S2');
  await order(page, '1015', '29S2');
  await expect(news(page)).toContainText('Passed');
  await step(page, 'Next lesson');
  await expect(page).toHaveURL('/fly/school/getting-a-shot/');
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByRole('link', { name: 'Passed' })).toContainText('Immelmann');
});

test('a tailer is given his letter, and a second hint gives the move', async ({ page }) => {
  await page.goto('/fly/school/tailing/');
  await expect(page.locator('.letter')).toHaveText('His letter: L');
  await button(page, 'Hint').click();
  await button(page, 'Hint').click();
  await step(page, 'Fly 18S3');
  await step(page, /^Fire/);
  await expect(news(page)).toContainText('Passed');
});
