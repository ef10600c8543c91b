import { readdirSync } from 'node:fs';
import {
  clipboard,
  copiedLink,
  expect,
  expectResult,
  follow,
  openTool,
  test,
  wake,
} from './reader.ts';

const LOOP = '/tools/move/?aircraft=nieuport-17&moves=29S2,29S2';
const box = (page, id) => page.locator(`input[value="${id}"]`);
const inForce = (page, ids) => expect(page.locator('html')).toHaveAttribute('data-house', ids);

async function choose(page, ...ids) {
  await page.goto('/house-rules/');
  for (const id of ids) await box(page, id).check();
}

async function openGlossary(page) {
  const menu = page.getByRole('navigation', { name: 'Site' });
  await menu.getByRole('button', { name: 'Reference' }).click();
  await follow(menu.getByRole('link', { name: 'Glossary' }));
}

test('a choice is remembered, amends the book in place, and is one tap from standard', async ({
  page,
}) => {
  await choose(page, 'repeat-specials');
  await page.goto('/rules/dogfight/movement/');
  const rule = page.locator('#special-after-straight');
  await expect(rule.locator('.amended')).toContainText('House rule');
  await expect(rule.locator('.wording:visible')).toHaveClass(/amended/);

  await page.getByRole('button', { name: 'Back to standard' }).click();
  await expect(rule.locator('.amended')).toBeHidden();
  await rule.locator('.rule-number').click();
  await expect(
    page.getByRole('dialog').getByRole('link', { name: 'Repeated specials' }),
  ).toBeVisible();
  await page.reload();
  await inForce(page, '');
  await expect(page.locator('.house-banner .in-force')).toBeHidden();
});

test('a calculator follows the choice, changes it, and carries it in its link', async ({
  page,
}) => {
  await openTool(page, LOOP);
  await expectResult(page, 'verdict', 'illegal');
  await page.locator('.house-picker summary').click();
  await box(page, 'repeat-specials').check();
  await expectResult(page, 'verdict', 'legal');
  expect(await copiedLink(page)).toContain('house=repeat-specials');
  await openTool(page, LOOP);
  await expectResult(page, 'verdict', 'legal');
});

test('a link wins for the visit and leaves the saved choice alone', async ({ page }) => {
  await choose(page, 'repeat-specials');
  await openTool(page, `${LOOP}&house=`);
  await expectResult(page, 'verdict', 'illegal');

  await page.goto('/?house=flat-cover');
  await openGlossary(page);
  await inForce(page, 'flat-cover');
  await page.getByRole('searchbox').fill('cover');
  await page.keyboard.press('Enter');
  await page.waitForURL(/search.*house=flat-cover/);
  await page.getByRole('button', { name: 'Back to standard' }).click();
  await inForce(page, '');

  await page.goto('/');
  await inForce(page, 'repeat-specials');
});

test('a club shares one link, and a member keeps it', async ({ page, browser }) => {
  await choose(page, 'charmed-life', 'alternate');
  await page.getByRole('button', { name: 'Copy a link to this ruleset' }).click();
  const member = await browser.newPage();
  await member.goto(await clipboard(page));
  await expect(box(member, 'alternate')).toBeChecked();
  await member.getByRole('button', { name: 'Keep these' }).click();
  await member.goto('/');
  await inForce(member, 'alternate charmed-life');
  await member.close();
});

test('rules that exclude each other say so', async ({ page }) => {
  await choose(page, 'fixed-flight', 'plane-per-success');
  await expect(box(page, 'fixed-flight')).not.toBeChecked();
  await expect(page.locator('#toast')).toContainText('exclude each other');
  await page.goto('/?house=high-roll,alternate');
  await inForce(page, 'high-roll');
  await expect(page.getByRole('alert')).toContainText('excludes');
});

test('an unknown id is reported as text, and the rest apply however they are typed', async ({
  page,
}) => {
  await openTool(page, `${LOOP}&house=<b>x</b>; Repeat-Specials ,constructor`);
  await expect(page.getByRole('alert')).toContainText('<b>x</b>, constructor');
  await expectResult(page, 'verdict', 'legal');
});

test('with storage blocked, links carry the choice', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await openTool(page, `${LOOP}&house=repeat-specials`);
  await expectResult(page, 'verdict', 'legal');
  await choose(page, 'flat-cover');
  await openGlossary(page);
  await expect(page).toHaveURL('/glossary/?house=flat-cover');
  await inForce(page, 'flat-cover');
});

test('the released form of a saved choice still opens', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('dicta:/:house', 'flat-cover,blocked-fire'));
  await page.goto('/');
  await inForce(page, 'blocked-fire flat-cover');
});

for (const id of readdirSync('content/house-rules').map((file) => file.replace('.mdx', ''))) {
  test(`${id} shows a different result beside the standard one`, async ({ page }) => {
    await page.goto(`/house-rules/${id}/`);
    const calculator = await wake(page.locator('.calculator').first());
    const answer = async (under) =>
      (await calculator.locator(`[data-under=${under}]`).first().innerText()).replace(/^.*\n/, '');
    expect(await answer('house')).not.toBe(await answer('standard'));
  });
}
