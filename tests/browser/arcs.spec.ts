import { dragByMouse, dragByTouch, pointOf } from './hex-map.ts';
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
} from './reader.ts';

const DUEL = '/tools/arcs/?planes=sopwith-camel:1010:N,albatros-d3:1208:N';
const map = (page) => page.locator('.sky .map');
const piece = (page, name) => map(page).getByRole('button', { name });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const crowd = (count) =>
  Array.from(
    { length: count },
    (_, n) => `${n % 2 ? 'aeg-c4' : 'se5a'}:${10 + (n % 5)}${10 + (n % 7)}:N`,
  ).join();

test('the worked example answers in a sentence and explains a refused shot', async ({ page }) => {
  await openTool(page, '/tools/arcs/');
  await expect(page.locator('.answer')).toContainText(
    'Bristol F.2B (1) can fire on the Fokker Dr.I (3) and the AEG C.IV (4)',
  );
  const reason = page.getByRole('listitem').filter({ hasText: 'Observer: no.' });
  await expect(reason).toContainText('blind spot');
  await expect(reason.getByRole('link')).toHaveAttribute('href', '/r/blind-spot/');
  await field(page, 'The Bristol F.2B (1) against').selectOption('AEG C.IV (4)');
  await expect(page.getByText('Observer: yes. The shot is at range 2, across')).toBeVisible();
});

test('a mouse drags and turns aircraft, and the view holds still', async ({ page }) => {
  await openTool(page, DUEL);
  const [from, to] = [await pointOf(map(page), '1208'), await pointOf(map(page), '1007')];
  await dragByMouse(page, from, to);
  await expectResult(page, 'shots', '1>2:fixed:3:along');
  await expectResult(page, 'tails', '1>2');
  expect(await pointOf(map(page), '1007')).toEqual(to);

  const handle = await page.locator('.turn-handle circle').boundingBox();
  const grip = { x: handle.x + handle.width / 2, y: handle.y + handle.height / 2 };
  await dragByMouse(page, grip, await pointOf(map(page), '1009'));
  await expectResult(page, 'shots', '1>2:fixed:3:along,2>1:fixed:3:along');
  await expectResult(page, 'tails', '');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a finger drags without scrolling the page, and taps select, move and turn', async ({
    page,
  }) => {
    await openTool(page, DUEL);
    const [from, to] = [await pointOf(map(page), '1010'), await pointOf(map(page), '1007')];
    expect((from.y - to.y) / 3).toBeGreaterThan(36);
    await dragByTouch(page, from, to);
    await expect(piece(page, '1, Sopwith Camel, 1007, facing N')).toBeVisible();
    expect(await pointOf(map(page), '1007')).toEqual(to);

    await piece(page, 'Albatros').tap();
    const below = await pointOf(map(page), '1009');
    await page.touchscreen.tap(below.x, below.y);
    await expectResult(page, 'shots', '2>1:fixed:2:along');
    await button(page, 'Turn right').tap();
    await expect(piece(page, '2, Albatros D.III, 1009, facing NE')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  for (const colorScheme of ['light', 'dark']) {
    test(`it is accessible in the ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await openTool(page, '/tools/arcs/');
      await expectAccessible(page);
    });
  }
});

test('the keyboard alone moves, turns, adds and removes, and the view follows', async ({
  page,
}) => {
  await openTool(page, DUEL);
  await tabTo(page, piece(page, 'Albatros'));
  for (const key of ['ArrowLeft', 'ArrowLeft', 'l']) await page.keyboard.press(key);
  await expectResult(page, 'shots', '1>2:fixed:2:across');
  for (let n = 0; n < 10; n++) await page.keyboard.press('ArrowUp');
  await expect(piece(page, '2, Albatros D.III, 1001, facing NW')).toBeFocused();

  await tabTo(page, button(page, 'Add an aircraft'));
  await page.keyboard.press('Enter');
  await expect(piece(page, /^3,/)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(piece(page, /^3,/)).toHaveCount(0);
});

test('aircraft out of view can be reached', async ({ page }) => {
  await openTool(page, '/tools/arcs/?planes=se5a:1010:N,aeg-c4:0224:S,fokker-dr1:1710:N');
  await expect(page.getByText('2 more aircraft out of view.')).toBeVisible();
  await button(page, 'Look east').click();
  await expect(piece(page, 'Fokker')).toBeVisible();
  await button(page, 'Whole map').click();
  await piece(page, 'AEG').click();
  await button(page, 'Whole map').click();
  await expect(map(page).getByText('0224')).toBeVisible();
});

test('each aircraft that shares a hex can be picked', async ({ page }) => {
  await openTool(page, '/tools/arcs/?planes=se5a:1010:N,aeg-c4:1010:S,fokker-dr1:1010:NE');
  for (const name of ['AEG', 'Fokker', 'S.E.5a']) {
    await piece(page, name).click();
    await expect(page.locator('.answer')).toContainText(name);
  }
  await expect(page.getByText('Fixed guns: no. They share a hex.')).toBeVisible();
});

test('an empty sky takes its first aircraft from a tap', async ({ page }) => {
  await openTool(page, '/tools/arcs/?planes=');
  const { x, y } = await pointOf(map(page), '1012');
  await page.mouse.click(x, y);
  await expectResult(page, 'fixed', '1009,1010,1011');
});

test('a shot opens the damage roller, filled in', async ({ page }) => {
  await openTool(page, '/tools/arcs/?planes=bristol-f2b:1010:N,fokker-dr1:1012:N');
  await page.getByRole('link', { name: 'Roll the shot of 1 at 2' }).click();
  await expect(page).toHaveURL(
    /damage.*firer=bristol-f2b&target=fokker-dr1&station=observer&range=2&along=1/,
  );
  await expectResult(page, 'value', 2);
});

test('a copied link keeps the aircraft, the selection and the house rules', async ({ page }) => {
  await openTool(
    page,
    '/tools/arcs/?planes=Camel 1010 north; S.E.5a:1009:n;DR1:10.08:S&house=blocked-fire',
  );
  await expect(page.getByText('Fixed guns: no. Another aircraft is in the way.')).toBeVisible();
  await piece(page, 'Fokker').click();
  await page.getByRole('radio', { name: 'Tailing' }).check();
  const link = await copiedLink(page);
  expect(link).toContain(
    'house=blocked-fire&planes=sopwith-camel:1010:N,se5a:1009:N,fokker-dr1:1008:S',
  );
  await openTool(page, link);
  await expectResult(page, 'shots', '2>3:fixed:1:along,3>2:fixed:1:along');
  await expect(piece(page, 'Fokker')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('radio', { name: 'Tailing' })).toBeChecked();
});

test('a bad aircraft is named, kept and mendable, and spoils only what depends on it', async ({
  page,
}) => {
  await openTool(page, '/tools/arcs/?planes=se5a:1010:N,aeg-c4:2599:S');
  await expect(page.getByRole('alert')).toHaveText(
    'Aircraft 2 needs a hex from 0101 to 2024, not “2599”.',
  );
  await expect(result(page, 'shots')).toHaveCount(0);
  await expectResult(page, 'fixed', '1007,1008,1009');
  await field(page, 'Selected aircraft').selectOption('Aircraft (2)');
  await expect(field(page, 'Hex')).toHaveValue('2599');
  await field(page, 'Hex').fill('1009');
  await expectResult(page, 'shots', '1>2:fixed:1:along,2>1:fixed:1:along');
});

for (const [query, message] of [
  ['planes=spad:1010:N', 'the SPAD VII or the SPAD XIII'],
  ['planes=<b>x</b>:1010:N', 'one on the list, not “<b>x</b>”'],
  ['planes=se5a:1010:E', 'a facing of N, NE, SE, S, SW or NW, not “E”'],
  ['planes=se5a', 'needs a hex'],
  [`planes=${crowd(61)}`, '60 aircraft at most, not 61'],
]) {
  test(`refuses: ${message}`, async ({ page }) => {
    await openTool(page, `/tools/arcs/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.locator('[data-result]')).toHaveCount(0);
  });
}

test('sixty aircraft fill the map, and every shot can be listed', async ({ page }) => {
  await openTool(page, `/tools/arcs/?planes=${crowd(60)}`);
  await expect(button(page, 'Add an aircraft')).toBeDisabled();
  const shots = (await result(page, 'shots').getAttribute('data-value')).split(',');
  await button(page, `Show all ${shots.length}`).click();
  await expect(page.getByRole('link', { name: 'Roll the shot' })).toHaveCount(shots.length);
});
