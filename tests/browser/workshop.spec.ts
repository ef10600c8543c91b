import {
  copiedLink,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTool,
  PHONE,
  result,
  tabTo,
  test,
} from './reader.ts';
import { CHASE, expectMoment, press, setUp } from './referee.ts';

const setting = (page, key) => page.locator(`.setting[data-key="${key}"]`);
const field = (page, key) => setting(page, key).locator('input');
const inForce = (page, set) => expect(page.locator('html')).toHaveAttribute('data-set', set);
const figure = async (page, name) => Number(await result(page, name).getAttribute('data-value'));

test('a designer tries an idea on a phone, shares it, keeps it and reads the book under it', async ({
  page,
  browser,
}) => {
  await page.setViewportSize(PHONE);
  await openTool(page, '/workshop/');
  await field(page, 'air-support.call').fill('4+');
  await field(page, 'air-support.shrink.call').fill('0');
  await field(page, 'air-support.most-aircraft').fill('3');
  await field(page, 'air-support.inches.wave-off').fill('12');
  await expect(page.locator('.tally')).toContainText('4 changes here');
  expect(await figure(page, 'flights-a')).toBeGreaterThan(await figure(page, 'standard-flights-a'));
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const friend = await browser.newPage();
  await openTool(friend, await copiedLink(page));
  await expect(field(friend, 'air-support.inches.wave-off')).toHaveValue('12');
  expect(await figure(friend, 'flights-a')).toBe(await figure(page, 'flights-a'));
  await friend.close();

  await press(page, 'Keep as my rules');
  await page.goto('/print/air-support/card/');
  await expect(page.locator('[data-setting="air-support.inches.wave-off"]').first()).toContainText(
    '12',
  );
});

test('one setting is shown across its whole range', async ({ page }) => {
  await openTool(page, '/workshop/?set=air-support.call:4');
  const sweep = page.getByRole('region', { name: 'One setting from end to end' });
  await expect(sweep).toContainText(/3 or more.*4 or more \(yours\).*5 or more \(standard\).*6/s);
});

test('a bad value is named, and loses nothing else', async ({ page }) => {
  await openTool(page, '/workshop/?set=air-support.call:4,air-support.nonsense:1');
  await expect(page.locator('.workshop').getByRole('alert')).toContainText('no setting called');
  await press(page, 'Remove it');
  await field(page, 'air-support.intercept').fill('9');
  await expect(setting(page, 'air-support.intercept').getByRole('alert')).toContainText('2 to 6');
  await expect(page).toHaveURL(/intercept/);
  await page.reload();
  await expect(field(page, 'air-support.intercept')).toHaveValue('9');
  await expect(page.locator('.tally')).toContainText('1 change here');

  await press(page, 'Reset all');
  await expect(field(page, 'air-support.call')).toHaveValue('5');
  await press(page, 'Undo the reset');
  await expect(field(page, 'air-support.call')).toHaveValue('4');
});

test('house rules that clash say so, and leave the reader’s own changes', async ({ page }) => {
  await openTool(page, '/workshop/?house=fixed-flight&set=air-support.call:4');
  await page.getByText('Start from a house rule').click();
  await page
    .getByLabel(/aircraft for each success/i)
    .first()
    .check();
  await expect(page.locator('.workshop .bad[role=status]')).toContainText('cannot be played with');
  await expect(field(page, 'air-support.call')).toHaveValue('4');
});

test('a rule leads to its settings, which the keyboard can change and reset', async ({ page }) => {
  await page.goto('/r/interception/');
  await page.locator('#interception .rule-number').click();
  await page.getByRole('link', { name: 'Change it in the workshop' }).click();
  await expect(page.locator('.rule-settings summary:focus')).toContainText('Intercept');
  await tabTo(page, field(page, 'air-support.intercept'));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('3');
  await inForce(page, 'air-support.intercept:3');
  await tabTo(page, page.getByRole('button', { name: 'Reset: Score to intercept' }));
  await page.keyboard.press('Enter');
  await inForce(page, '');
});

test('keeping a variant in place of saved rules can be taken back', async ({ page }) => {
  for (const set of ['air-support.call:4', 'dogfight.mission.turns:8']) {
    await openTool(page, `/workshop/?set=${set}`);
    await press(page, 'Keep as my rules');
  }
  await press(page, 'Put those back');
  await inForce(page, 'dogfight.mission.turns:8');
  await page.goto('/');
  await inForce(page, 'air-support.call:4');
});

test('the calculator opens on the workshop’s variant and situation', async ({ page }) => {
  await openTool(page, '/workshop/?set=air-support.call:4&a=4');
  const flights = await figure(page, 'flights-a');
  await page
    .locator('.places')
    .getByRole('link', { name: /simulator/ })
    .click();
  await expect.poll(() => figure(page, 'flights-a')).toBeCloseTo(flights, 6);
});

test('a refereed game keeps the variant that it began under', async ({ page }) => {
  await setUp(page, CHASE, '/referee/?set=dogfight.mission.turns:7');
  await press(page, 'Start the mission');
  await expectMoment(page, 'Turn 1 of 7: orders');
  await openTool(page, `/referee/?game=${new URL(page.url()).searchParams.get('game')}`);
  await expectMoment(page, 'Turn 1 of 7: orders');
});
