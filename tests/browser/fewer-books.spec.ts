import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildCopy, copyProject } from '../../scripts/site-copy.ts';
import { host } from './hosting.ts';
import { brokenLinks } from './links.ts';
import { expect, openTool, test } from './reader.ts';

const CHAPTER = `---
title: Guns
---

<Rule id="salvo" title="Salvo" mark="ruling">

Fire at a <Term of="two-seater" /> as it <Ref to="gliding">glides</Ref> over [the map](/print/dogfight/map/).

A ship has <Value of="club.naval.guns" /> guns.

</Rule>
`;

/** The dogfight is left out, air support is deleted with its tables, and the club has a book. */
function clubCopy() {
  const copy = copyProject('fewer-books');
  const content = `${copy}/content`;
  for (const part of ['rules/air-support', 'data/air-support.yaml', 'house-rules/flat-cover.mdx'])
    rmSync(`${content}/${part}`, { recursive: true });
  mkdirSync(`${content}/rules/naval`);
  writeFileSync(`${content}/rules/naval/book.yaml`, 'title: At sea\nletter: N\nsummary: Ships.\n');
  writeFileSync(`${content}/rules/naval/guns.mdx`, CHAPTER);
  mkdirSync(`${content}/data/club`, { recursive: true });
  writeFileSync(`${content}/data/club/naval.yaml`, 'guns: 4\n');
  writeFileSync(`${content}/site.yaml`, 'books: [At Sea, initiative]\n');
  return copy;
}

test('a book that is left out or deleted takes all that is its own', async ({ page }) => {
  test.setTimeout(600_000);
  const site = await buildCopy(clubCopy(), { SITE_URL: 'https://club.example' });
  expect(brokenLinks(site)).toEqual([]);
  const traces =
    /\/(fly|game|referee|aircraft|missions|moves)\/|dogfight\/|air-support\/|flat-cover/;
  expect(
    globSync(`${site}/{**/*.{html,xml,json},sw.js}`).filter((file) =>
      traces.test(readFileSync(file, 'utf8')),
    ),
  ).toEqual([]);
  expect(globSync(`${site}/_astro/{MoveValidator,AirSupportSimulator,Initiative}*.js`)).toEqual([
    expect.stringContaining('Initiative'),
  ]);

  const { address, stop } = await host(site);
  const main = page.locator('main');
  await page.goto(`${address}rules/`);
  await expect(main).toContainText(/At sea.*Initiative/s);
  await page.goto(`${address}r/salvo/`);
  await expect(main).toContainText('Fire at a two-seater as it glides over the map.');
  await page.goto(`${address}changes/`);
  await expect(main).toContainText('N1.1 Salvo');
  await expect(main).not.toContainText(/Removed|Figures changed|Gliding/);

  await openTool(page, `${address}workshop/?game=dogfight&house=high-roll`);
  await expect(page.locator('.tally')).toContainText('1 change here');
  await openTool(page, `${address}workshop/?rule=salvo`);
  await expect(page.getByRole('radio', { name: 'At sea' })).toBeChecked();
  await expect(page.getByLabel('Guns', { exact: true })).toHaveValue('4');
  await expect(main).toContainText('no odds to compare');
  await openTool(page, `${address}tools/dice/?table=dogfight.hits`);
  await expect(page.getByRole('alert')).toContainText('dogfight.hits');
  await page.goto(`${address}search/?q=14L`);
  await expect(page.locator('.search-panel [role=status]')).toContainText(/no|nothing/i);
  await stop();
});
