import { readdirSync } from 'node:fs';
import { piecesOf, printed, squeezed } from './pdf.ts';
import { expect, openTool, test } from './reader.ts';

const MOST_HOUSE_RULES =
  'repeat-specials,long-blind-spot,blocked-fire,charmed-life,counted-belts,quality-ladder,intercept-on-6,plane-per-success,flat-cover';
const folders = (path) => readdirSync(path).filter((name) => !name.includes('.'));

/** Also checks what every printed page must and must not have. */
async function print(page, paper) {
  const edition = await page.locator('.masthead').textContent();
  const sheets = await printed(page, paper);
  sheets.forEach((sheet, n) => {
    expect(sheet).toContain(squeezed(`Dicta · ${edition}`));
    expect(sheet).toContain(squeezed(`Page ${n + 1} of ${sheets.length}`));
    expect(sheet).not.toMatch(/Searchtherules|Copylink|Backtostandard/);
  });
  return sheets;
}

for (const paper of ['A4', 'Letter']) {
  test.describe(paper, () => {
    for (const book of folders('dist/rules')) {
      test(`the ${book} book has every rule whole on one page`, async ({ page }) => {
        await page.goto(`/print/${book}/?house=${MOST_HOUSE_RULES}`);
        const sheets = await print(page, paper);
        expect(sheets[0]).toMatch(/contents/i);
        expect(sheets.join()).toContain('Houserule:');

        await page.emulateMedia({ media: 'print' });
        // On paper a clause's mark is a sign.
        await page.locator('.marked .mark').evaluateAll((all) => all.forEach((m) => m.remove()));
        const rules = await page.locator('.rule').evaluateAll((all) =>
          all.map((rule) => [
            rule.querySelector('.rule-title').textContent,
            [...rule.querySelectorAll(':scope > .wording')]
              .findLast((part) => part.checkVisibility())
              .innerText.trim()
              .split(/\s+/)
              .slice(-2)
              .join(''),
          ]),
        );
        expect(rules.length).toBeGreaterThan(10);
        const split = rules.filter(
          (ends) =>
            !sheets.slice(1).some((sheet) => ends.every((end) => sheet.includes(squeezed(end)))),
        );
        expect(split).toEqual([]);
      });

      for (const house of ['', MOST_HOUSE_RULES]) {
        test(`the ${book} card fits one sheet ${house ? 'with' : 'without'} house rules`, async ({
          page,
        }) => {
          await page.goto(`/print/${book}/card/?house=${house}`);
          const sheets = await print(page, paper);
          expect(sheets.length).toBeLessThanOrEqual(2);
          expect(sheets[0]).toContain('Quickreference');
        });
      }
    }

    test('each aircraft sheet is one page', async ({ page }) => {
      test.slow();
      for (const aircraft of folders('dist/aircraft')) {
        await page.goto(`/aircraft/${aircraft}/?house=${MOST_HOUSE_RULES}`);
        const sheets = await print(page, paper);
        expect(sheets, aircraft).toHaveLength(1);
        for (const words of [await page.locator('h1').textContent(), '8L1', 'Fuselage', '20']) {
          expect(sheets[0], aircraft).toContain(squeezed(words));
        }
      }
    });

    test('the card for missions is one page', async ({ page }) => {
      await page.goto(`/print/dogfight/card/ground-war/?house=${MOST_HOUSE_RULES}`);
      expect(await print(page, paper)).toEqual([expect.stringMatching(/Groundfire.*Marksman/)]);
    });

    test('each briefing is one page', async ({ page }) => {
      for (const mission of folders('dist/missions')) {
        await page.goto(`/missions/${mission}/?house=${MOST_HOUSE_RULES}`);
        const sheets = await print(page, paper);
        expect(sheets, mission).toHaveLength(1);
        expect(sheets[0].match(/Frontline/g), mission).toHaveLength(1);
      }
    });

    test('the blank map is one page', async ({ page }) => {
      await page.goto(`/print/dogfight/map/?house=${MOST_HOUSE_RULES}`);
      const sheets = await print(page, paper);
      expect(sheets).toHaveLength(1);
      expect(sheets[0]).toMatch(/0101.*2024/);
    });

    test('a calculator prints its current inputs and answer', async ({ page }) => {
      await openTool(page, '/tools/move/?aircraft=se5a&moves=4S3,24L3,14L2');
      const text = (await print(page, paper)).join();
      for (const words of ['S.E.5a', '24L3', '0908']) expect(text).toContain(words);
    });
  });
}

test('hex numbers print large enough to read', async ({ page }) => {
  for (const address of [
    '/print/dogfight/map/',
    '/rules/dogfight/setting/',
    '/tools/move/',
    '/tools/arcs/',
  ]) {
    await page.goto(address);
    const pieces = (await piecesOf(await page.pdf({ format: 'Letter' }))).flat();
    const sizes = pieces.filter(({ str }) => /^0\d{3}\b/.test(str)).map(({ height }) => height);
    expect(sizes.length, address).toBeGreaterThan(5);
    expect(Math.min(...sizes), address).toBeGreaterThanOrEqual(7);
  }
});

test('a sum stays whole and gives its total once, wherever the page ends', async ({ page }) => {
  await page.goto('/rules/dogfight/damage/');
  const sum = await page
    .locator('table:has(tfoot)')
    .first()
    .evaluate((table) => table.outerHTML);
  // Alone beneath a gap, so that nothing round it holds it together.
  for (const gap of [225, 235, 245]) {
    await page
      .locator('main')
      .evaluate(
        (main, html) => (main.innerHTML = html),
        `<div style="height:${gap}mm"></div>${sum}`,
      );
    const sheets = (await printed(page, 'A4')).filter((sheet) => /Range|Attackvalue/.test(sheet));
    expect(sheets).toEqual([expect.stringMatching(/Range.*Attackvalue/)]);
  }
});

// Firefox keeps a box whole, but ignores a request to keep a heading with what follows.
test('every heading in a book or on a card shares an unbreakable box with its text', async ({
  page,
}) => {
  await page.emulateMedia({ media: 'print' });
  for (const address of folders('dist/rules').flatMap((book) => [`${book}/`, `${book}/card/`])) {
    await page.goto(`/print/${address}`);
    const headings = page.locator(':is(.chapter, .card) :is(h1, h2, h3)');
    expect(await headings.count()).toBeGreaterThan(2);
    const loose = await headings.evaluateAll((all) =>
      all
        .filter((heading) => {
          let box = (heading.closest('header') ?? heading).parentElement;
          while (box && getComputedStyle(box).breakInside !== 'avoid') box = box.parentElement;
          return !box;
        })
        .map((heading) => heading.textContent),
    );
    expect(loose, address).toEqual([]);
  }
});
