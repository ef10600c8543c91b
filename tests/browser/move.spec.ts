import {
  copiedLink,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectResult,
  openTool,
  PHONE,
  result,
  tabTo,
  test,
  wake,
} from './reader.ts';

const TOOL = '/tools/move/';
const ESSAY = '/variants/what-stability-buys/';

const field = (within) => within.getByLabel('Move code, or a whole flight');
const offers = (within, name) => within.getByRole('group', { name }).getByRole('button');
const onChart = (within, name) =>
  within.locator('.move-chart').getByRole('button', { name, exact: true });

async function tapHex(page, hex) {
  const number = page.locator('.flight-map .hex-numbers').getByText(hex);
  await number.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await number.boundingBox();
  await page.mouse.click(x + width / 2, y + height);
}

test('reads a code however it is spelt, and a list however it is split', async ({ page }) => {
  await openTool(page, `${TOOL}?moves=`);
  const codes = ['8l1', ' 8 L 1 ', '8-L-1', '08L1', '"8L1"', '**8L1**', '8L1.', '８Ｌ１', '8L'];
  const lists = [',', '; ', ' ', ' -> ', '→', '\n'].map((mark) => `8L1${mark}[1S0]${mark}2S1`);
  for (const [texts, end] of [
    [codes, '0910:NW'],
    [lists, '0809:NW'],
  ]) {
    for (const text of texts) {
      await field(page).fill('');
      await expectResult(page, 'end', '1010:N');
      await field(page).fill(text);
      await expectResult(page, 'end', end);
      await expect(field(page)).toHaveValue(text);
    }
  }
});

test('gives the cause of an ambiguous code and the likely ones, never a guess', async ({
  page,
}) => {
  await openTool(page, TOOL);
  for (const [text, cause, likely] of [
    ['811', 'has no letter', '8L1'],
    ['8I1', 'an I for an L', '8L1'],
    ['8L2', '8L is flown at speed 1', '8L1'],
    ['2S2', 'printed editions', '3S2'],
    ['8', 'has no letter', '8R1'],
    ['37S2', 'not on the chart', '27S2'],
    ['20D3', 'Italian', '20R3'],
  ]) {
    await field(page).fill(text);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`“${text}”.*${cause}`));
    await expectResult(page, 'verdict', 'unreadable');
    await expect(result(page, 'end').or(result(page, 'next'))).toHaveCount(0);
    await offers(page, 'Did you mean').getByText(likely, { exact: true }).click();
    await expect(field(page)).toHaveValue(likely);
    await expectResult(page, 'verdict', 'legal');
  }
});

test('mends one code of a flight and keeps the rest', async ({ page }) => {
  await openTool(page, `${TOOL}?aircraft=albatros-d3&moves=8R1,811,2S1`);
  await expect(page.getByRole('alert')).toContainText('Move 2');
  await offers(page, 'Did you mean').first().click();
  await expectResult(page, 'broken', 'reverse-turn');
  await expect(page.locator('.answer a')).toHaveAttribute('href', /\/r\/reverse-turn\//);
  await offers(page, 'Nearest legal').first().click();
  await expectResult(page, 'verdict', 'legal');
  await expect(field(page)).toHaveValue(/^8R1, \w+, 2S1$/);
});

test('tapping a hex finds the codes that end there', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openTool(page, `${TOOL}?after=14L2`);
  await tapHex(page, '1009');
  await expect(offers(page, 'Codes that end in 1009')).toHaveText([
    '2S1 facing N',
    '6S1 facing NW',
    '7S1 facing NE',
    '29S2 not legal',
  ]);
  await offers(page, 'Codes that end in').getByText('7S1').click();
  await expectResult(page, 'end', '1009:NE');

  await tapHex(page, '0810');
  await page.getByRole('button', { name: 'Start there instead' }).click();
  await expectResult(page, 'end', '0809:NE');
});

test('the chart strikes out all but what is legal next, and says why', async ({ page }) => {
  await openTool(page, `${TOOL}?aircraft=se5a&moves=8L1`);
  const open = await page.locator('.move-chart li:not([data-barred])').allTextContents();
  const next = await result(page, 'next').getAttribute('data-value');
  expect(open.sort()).toEqual(next.split(',').sort());
  await onChart(page, '36R3, not legal next').click();
  await expectResult(page, 'broken', 'speed-change,special-after-straight,reverse-turn');
  await expect(page.locator('.answer li')).toHaveCount(3);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(field(page)).toHaveValue('8L1');
});

test('works by keyboard alone', async ({ page }) => {
  const press = async (control, key) => {
    await tabTo(page, control);
    await page.keyboard.press(key);
  };
  await openTool(page, `${TOOL}?moves=`);
  await press(page.getByLabel('Aircraft', { exact: true }), 'Home');
  await tabTo(page, field(page));
  await page.keyboard.type('8r 8l');
  await expectResult(page, 'broken', 'reverse-turn');
  await press(offers(page, 'Nearest legal').first(), 'Enter');
  await expect(field(page)).toBeFocused();
  await press(page.getByLabel('Tap one for its codes'), 'ArrowDown');
  await press(offers(page, 'Codes that end in').first(), 'Enter');
  await expect(field(page)).toHaveValue(/^8R1, \w+, \w+$/);
  await press(onChart(page, '3S2'), 'Enter');
  await expect(onChart(page, '3S2')).toBeFocused();
  await press(onChart(page, '29S2'), 'Space');
  await expectResult(page, 'verdict', 'legal');
  await tabTo(page, page.getByLabel('Novice', { exact: true }).first());
  await page.keyboard.press('Space');
  await expectResult(page, 'broken', 'novice-limits');
});

test('leaving the map is legal, and it says on whose side', async ({ page }) => {
  await openTool(page, `${TOOL}?start=1002:N&moves=3S2,29S2,3S2`);
  await expectResult(page, 'verdict', 'legal');
  await expectResult(page, 'end', 'off-map');
  await expect(page.locator('.answer')).toContainText('on move 1, on the enemy’s side');
});

test('takes 200 moves, and refuses more without losing them', async ({ page }) => {
  await openTool(page, TOOL);
  await field(page).fill('8L1 '.repeat(200));
  await expectResult(page, 'verdict', 'legal');
  await field(page).fill('8L1 '.repeat(201));
  await expect(page.getByRole('alert')).toContainText('at most 200 moves');
  await expect(result(page, 'verdict')).toHaveCount(0);
  await expect(field(page)).toHaveValue('8L1 '.repeat(201));
});

for (const [query, message] of [
  ['aircraft=spad', 'the SPAD VII or the SPAD XIII'],
  ['start=2130:N', 'a hex from 0101 to 2024'],
  ['start=1010:E', 'a facing of'],
  ['novice=perhaps', 'Novice must be'],
  ['after=8', 'Last move: “8” has no letter'],
  ['moves=<b>hi</b>x', 'is not a move code'],
  ['moves=???', 'is not a move code'],
]) {
  test(`names the bad input in ?${query}`, async ({ page }) => {
    await openTool(page, `${TOOL}?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(result(page, 'end')).toHaveCount(0);
  });
}

test('a copied link spells out every input and opens the same', async ({ page }) => {
  await openTool(page, `${TOOL}?aircraft=Dr.I&start=505+se&house=repeat-specials`);
  await field(page).fill('29s 29s');
  await page.getByLabel('Last move', { exact: true }).selectOption('2S1');
  const link = await copiedLink(page);
  expect(Object.fromEntries(new URL(link).searchParams)).toMatchObject({
    house: 'repeat-specials',
    aircraft: 'fokker-dr1',
    after: '2S1',
    moves: '29S2,29S2',
    start: '0505:SE',
    novice: '0',
  });
  await openTool(page, link);
  await expectResult(page, 'end', '0505:SE');
  await openTool(page, link.replace('repeat-specials', ''));
  await expectResult(page, 'broken', 'special-after-straight');
});

test('several in a chapter disturb neither each other nor the address', async ({ page }) => {
  await page.goto('/r/move-code/');
  const validators = page.locator('[data-tool="move"]');
  await validators.nth(1).waitFor();
  const address = page.url();
  const second = await wake(validators.nth(1));
  const before = await second.locator('.answers').textContent();
  const first = await wake(validators.first());
  await field(first).fill('811');
  await expectResult(first, 'verdict', 'unreadable');
  await expect(second.locator('.answers')).toHaveText(before);
  expect(page.url()).toBe(address);
});

test('inline on a phone, the field, answer and map are in view together', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(ESSAY);
  const validator = await wake(page.locator('[data-tool="move"]'));
  const top = await field(validator).boundingBox();
  const map = await validator.locator('.flight-map').boundingBox();
  expect(map.y + map.height - top.y).toBeLessThan(560);
  await validator.getByText('Chart: what may follow').click();
  await onChart(validator, '2S1').click();
  await expect(field(validator)).toHaveValue('14L2, 2S1');
});

test('without JavaScript it shows its worked example', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto(TOOL);
  await expect(field(page)).toHaveValue('14L2,8R1');
  await expectResult(page, 'end', '0908:N');
  await page.close();
});

test('a code in prose opens the validator on a legal use of it', async ({ page }) => {
  await page.goto(ESSAY);
  const code = page.locator('a.code', { hasText: '14L2' }).first();
  await page.goto(await code.getAttribute('data-preview'));
  await expect(page.locator('#move')).toContainText('end turned 60° left');
  await page.goto('/moves/25S/');
  await page.getByRole('link', { name: 'Try 25S4 in the validator' }).click();
  await expectResult(page, 'end', '1006:NW');
});

for (const colorScheme of ['light', 'dark']) {
  test(`is accessible and fits a phone in the ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(PHONE);
    for (const query of ['aircraft=se5a&moves=8L1,36R3&hex=0809', 'moves=2S1,8']) {
      await openTool(page, `${TOOL}?${query}`);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });
}
