import { dragByMouse, pointOf } from './hex-map.ts';
import {
  clipboard,
  copiedLink,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectResult,
  openTool,
  PHONE,
  tabTo,
  test,
} from './reader.ts';

// Red 2 is on the tail of a glider, which has only three moves. Blue 2 is far away.
const MINE = '/tools/move/?aircraft=sopwith-camel&start=1010:N&after=3S&label=Red+2';
const LINK = `${MINE}&board=albatros-d3:1008:N:2S:g:Blue+1,aeg-c4:0202:S:3S::Blue+2&me=2`;

const board = (page) => page.getByRole('region', { name: 'Planning board' });
const map = (page) => board(page).locator('.map');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => board(page).getByLabel(name, { exact: true });
const order = (page, code) => board(page).getByRole('radio', { name: new RegExp(`^${code} `) });
const counts = (page, code) =>
  board(page)
    .getByRole('row', { name: new RegExp(`^${code} `) })
    .getByRole('cell');

test('a pilot’s link counts his shots against each move of the nearest enemy', async ({ page }) => {
  await openTool(page, LINK);
  await expectResult(page, 'enemy-moves', '2S1,8L1,8R1');
  await expect(counts(page, '2S1')).toHaveText(['1', '0', '0']);
  await order(page, '2S1').check();
  await expect(board(page).locator('.answer')).toHaveText(
    'Blue 1 has 3 moves to choose from. If you fly 2S1, you get a shot after 1 of them, and he never gets one.',
  );
  await expect(map(page).locator('.mark')).toHaveCount(3);
  await expect(map(page).locator('.mark.shot')).toHaveCount(1);

  await field(page, 'Enemy').selectOption({ index: 1 });
  await expect(board(page).locator('.answer')).toContainText('neither of you will have a shot');
  await expect(board(page).getByText('Blue 1 has 3 moves. You get a shot after 1')).toBeVisible();
});

test('a tailer’s letter narrows the moves, and neither it nor his order reaches a link', async ({
  page,
}) => {
  await openTool(page, LINK);
  const before = await copiedLink(page);
  await board(page).getByRole('radio', { name: 'L', exact: true }).check();
  await expectResult(page, 'enemy-moves', '8L1');
  await expect(counts(page, '2S1').first()).toHaveText('0');
  await order(page, '8L1').check();
  await button(page, 'Copy order').click();
  expect(await clipboard(page)).toBe('Red 2: 8L1');
  expect(await copiedLink(page)).toBe(before);

  await page.getByText('Place and change aircraft').click();
  await page.locator('.arrange').getByLabel('Last move').selectOption('8R');
  await expect(board(page)).toContainText('has no legal move with the letter L');
});

test('an order is picked and copied by keyboard alone', async ({ page }) => {
  await openTool(page, LINK);
  const radios = board(page).getByRole('table').getByRole('radio');
  await tabTo(page, radios.first());
  await page.keyboard.press('ArrowDown');
  await expect(radios.nth(1)).toBeChecked();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await clipboard(page)).toBe(
    `Red 2: ${await board(page).locator('tbody code').nth(1).textContent()}`,
  );
});

test('the board follows the validator’s condition and the house rules', async ({ page }) => {
  await openTool(page, `${MINE}&board=albatros-d3:1008:N:2S:g,se5a:1009:N:2S:g&house=blocked-fire`);
  await expect(counts(page, '2S1').first()).toHaveText('1 (1)');
  await page.locator('.move').getByLabel('Burning').check();
  await expect(counts(page, '2S1').first()).toHaveText('0');
  await expect(order(page, '29S2')).toHaveCount(0);
});

test('aircraft placed by hand make a board that a link keeps', async ({ page }) => {
  await openTool(page, '/tools/move/');
  await button(page, 'Plan against an enemy').click();
  await expect(field(page, 'Hex')).toHaveValue('1006');
  await dragByMouse(page, await pointOf(map(page), '1006'), await pointOf(map(page), '1007'));
  await field(page, 'Gliding').check();
  await field(page, 'Label').fill('<b>Fritz, 2</b>');
  await expect(counts(page, '2S1')).toHaveText(['1', '1']);

  await openTool(page, await copiedLink(page));
  await expect(board(page).locator('.answer')).toContainText('<b>Fritz, 2</b> has 3 moves');
  await expect(counts(page, '2S1')).toHaveText(['1', '1']);
});

test('another pilot can claim his own aircraft from the same link', async ({ page }) => {
  await openTool(page, LINK);
  await board(page).getByText('Place and change aircraft').click();
  await button(page, 'This one is mine').click();
  await expect(board(page).getByRole('table').getByRole('radio')).toHaveCount(3);
  await order(page, '8R1').check();
  await button(page, 'Copy order').click();
  expect(await clipboard(page)).toBe('Blue 1: 8R1');
});

test('a bad aircraft is named and can be mended, and the validator still answers', async ({
  page,
}) => {
  await openTool(page, `${MINE}&moves=8L&board=albatros-d3:9999:N:2S:g`);
  await expect(page.getByRole('alert')).toContainText('Aircraft 2 needs a hex from');
  await expect(board(page).getByRole('table')).toHaveCount(0);
  await expectResult(page, 'verdict', 'legal');
  await field(page, 'Selected aircraft').selectOption('Aircraft (2)');
  await field(page, 'Hex').fill('1008');
  await expect(order(page, '8L1')).toBeChecked();
});

test('the validator alone does not download the board', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openTool(page, '/tools/move/');
  expect(scripts.join()).not.toMatch(/Board\.\S+\.js/);
  await button(page, 'Plan against an enemy').click();
  await expect(board(page)).toBeVisible();
  expect(scripts.join()).toMatch(/Board\.\S+\.js/);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  for (const colorScheme of ['light', 'dark']) {
    test(`a tap on a hex tries a move that ends there, in the ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await openTool(page, LINK);
      const { x, y } = await pointOf(map(page), '1009');
      await page.touchscreen.tap(x, y);
      await expect(order(page, '2S1')).toBeChecked();
      await board(page).getByText('Place and change aircraft').tap();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  }
});
