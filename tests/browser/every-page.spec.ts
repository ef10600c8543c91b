import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { fileOfPage, readablePages } from '../../scripts/built-site.ts';
import { brokenWords, widenType } from './layout.ts';
import { brokenLinks } from './links.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test, wake } from './reader.ts';
import { sampleOf } from './sample.ts';

// Each manoeuvre's page is the same template, so a stall, a turn and a special stand for all.
const pages = readablePages('dist').filter((page) => !/^\/moves\/(?!1S|8L|36R)/.test(page));
// A calculator changes as it wakes, so each has its own page audited whatever its markup.
const tools = pages.filter((page) => /^\/tools\/./.test(page));
const audited = [...new Set([...sampleOf('dist', pages), ...tools])];

/** The printable part of a sheet of A4. */
const PAPER = { width: 688, height: 1009 };

test('no link is broken', () => expect(brokenLinks('dist')).toEqual([]));

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  async function open(page, address) {
    await page.goto(address);
    for (const calculator of await page.locator('.calculator').all()) await wake(calculator);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  }

  for (const address of audited) {
    test(`${address} fits, wakes, is accessible in both themes and breaks no word`, async ({
      page,
    }) => {
      test.slow();
      await open(page, address);
      await expectAccessible(page);
      await page.emulateMedia({ colorScheme: 'dark' });
      await expectAccessible(page, ['color-contrast', 'link-in-text-block']);

      await widenType(page);
      expect(await brokenWords(page)).toEqual([]);
      await page.setViewportSize(PAPER);
      await page.emulateMedia({ media: 'print' });
      expect(await brokenWords(page)).toEqual([]);
    });
  }

  const others = pages.filter((address) => !audited.includes(address));
  for (const [section, addresses] of Map.groupBy(others, (address) => address.split('/')[1])) {
    test(`the other pages under /${section}/ fit and wake`, async ({ page }) => {
      test.slow();
      for (const address of addresses) await test.step(address, () => open(page, address));
    });
  }
});

test('the wide layout is accessible', async ({ page }) => {
  for (const address of ['/', '/rules/dogfight/guns/?house=counted-belts,no-such-rule']) {
    await page.goto(address);
    await expectAccessible(page);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('every page has its title, and every calculator its worked example', () => {
    for (const address of readablePages('dist')) {
      const html = parse(readFileSync(fileOfPage('dist', address), 'utf8'));
      expect(html.querySelector('h1').text, address).toMatch(/\w/);
      for (const calculator of html.querySelectorAll('.calculator')) {
        expect(calculator.querySelectorAll('.answer').at(-1).text, address).toMatch(/\w+ \w+/);
      }
    }
  });

  test('titles and worked examples can be seen', async ({ page }) => {
    test.slow();
    for (const address of audited) {
      await page.goto(address);
      await expect(page.locator('h1').first(), address).toBeVisible();
      for (const calculator of await page.locator('.calculator').all()) {
        await expect(calculator.locator('.answer').last(), address).toBeVisible();
      }
    }
  });

  test('the menu opens, and a permanent link forwards', async ({ page }) => {
    await page.goto('/r/speed-change/');
    await expect(page).toHaveURL('/rules/dogfight/movement/#speed-change');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('navigation', { name: 'Site' }).getByText('Glossary').click();
    await expect(page).toHaveURL('/glossary/');
  });
});
