import {
  clipboard,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './reader.ts';

const CHAPTER = '/rules/dogfight/movement/';
const preview = (page) => page.getByRole('dialog', { name: 'Preview' });

test('hovering on a reference previews its rule under the rules in force', async ({ page }) => {
  await page.goto(`${CHAPTER}?house=repeat-specials`);
  await page.locator('main a[data-preview="/r/special-after-straight/"]:visible').first().hover();
  await expect(preview(page).locator('.preview-title')).toContainText(/D\d\.\d+/);
  await expect(preview(page).locator('.wording:visible')).toHaveClass(/amended/);
  await expectAccessible(page);
  await page.mouse.move(0, 0);
  await expect(preview(page)).toHaveCount(0);
});

test('focus previews a glossary term, and Escape closes it', async ({ page }) => {
  await page.goto(CHAPTER);
  await page.locator('a.term:visible').first().focus();
  await expect(preview(page)).toContainText('Open the glossary');
  await page.keyboard.press('Escape');
  await expect(preview(page)).toHaveCount(0);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('a tap on a move code shows its path without leaving the page', async ({ page }) => {
    await page.goto(CHAPTER);
    await page.locator('.wording a[data-preview*="/moves/8L/"]').first().tap();
    await expect(preview(page).locator('svg.map')).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await expect(page).toHaveURL(CHAPTER);
    await preview(page).getByRole('link', { name: 'Go there' }).tap();
    await expect(page).toHaveURL(/tools\/move/);
  });
});

test('a rule lists the rules and essays that cite it', async ({ page }) => {
  await page.goto('/r/gun-jams/');
  const number = page.locator('#gun-jams .rule-number');
  const notes = page.getByRole('dialog', { name: /^Rule D/ });
  await expect(page.locator('#gun-jams').getByText('Cited by')).toBeHidden();
  await number.click();
  await expect(notes.locator('a[href^="/variants/"]').first()).toBeVisible();
  await expect(notes.locator('a[href^="/rules/"]').first()).toHaveText(/^D\d/);
  await number.click();
  await expect(notes).toBeHidden();
});

test('a clause’s mark is a sign with a key, and a quotation spells it out', async ({ page }) => {
  await page.goto('/r/speed-change/');
  const rule = page.locator('#speed-change');
  const after = (part) => part.evaluate((each) => getComputedStyle(each, '::after').content);
  expect(await after(rule.locator('.marked .mark'))).toBe('"†"');
  expect(await after(rule.locator('.wording').first())).toContain('† ruling');
  await rule.locator('.rule-number').click();
  await page.getByRole('button', { name: 'Plain text' }).click();
  expect(await clipboard(page)).toContain('ignores this rule. (ruling)');
});

for (const [format, shape] of [
  ['Plain text', /^D3\.\d+ .+\n.+\nhttp.+\/r\/stall-once\/\?house=$/s],
  ['Markdown', /^> \*\*\[D3\\?\.\d+ .+\]\(http.+\/r\/stall-once\/\?house=\)\*\*\n> \n> .+/s],
  [
    'BBCode',
    /^\[quote\]\[b\]\[url=http.+\/r\/stall-once\/\?house=\]D3\.\d+ .+\[\/url\]\[\/b\]\n.+\[\/quote\]$/s,
  ],
]) {
  test(`a rule is quoted as ${format}`, async ({ page }) => {
    await page.goto(CHAPTER);
    await page.locator('#stall-once').locator('.rule-number').click();
    await page.getByRole('button', { name: format }).click();
    await expect(page.locator('#toast')).toContainText('copied');
    expect(await clipboard(page)).toMatch(shape);
  });
}

test('a quotation gives the wording in force', async ({ page }) => {
  await page.goto(`${CHAPTER}?house=repeat-specials`);
  await page.locator('#special-after-straight').locator('.rule-number').click();
  await page.getByRole('button', { name: 'Plain text' }).click();
  expect(await clipboard(page)).toMatch(/House rule: .+house=repeat-specials$/s);
});

test('every rule’s quotation fits a Discord message, with no line outside the quote', async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => window.onCopy(text);
  });
  for (const book of ['dogfight', 'initiative', 'air-support']) {
    await page.goto(`/print/${book}/`);
    const quotations = await page.locator('.rule-number').evaluateAll(async (buttons) => {
      const texts = [];
      for (const button of buttons) {
        const choices = () => [
          ...button.closest('header').querySelectorAll('[role=dialog] button'),
        ];
        window.onCopy = () => undefined;
        button.click();
        while (choices().length === 0) await new Promise((next) => setTimeout(next));
        window.onCopy = (text) => texts.push(text);
        choices()
          .find(({ textContent }) => textContent === 'Markdown')
          .click();
      }
      return texts;
    });
    expect(quotations.length).toBeGreaterThan(10);
    const lines = (text) => text.split('\n');
    expect(quotations.filter((text) => text.length > 2000 || lines(text).length > 30)).toEqual([]);
    expect(quotations.flatMap(lines).filter((line) => !line.startsWith('> '))).toEqual([]);
  }
});

test('a quotation points to a chart instead of spelling it out', async ({ page }) => {
  await page.goto(CHAPTER);
  await page.locator('#manoeuvre-chart').locator('.rule-number').click();
  await page.getByRole('button', { name: 'Plain text' }).click();
  expect((await clipboard(page)).split(/\r?\n/)).toEqual([
    expect.stringMatching(/^D3\.2 The manoeuvre chart \(reported\)$/),
    expect.stringMatching(/^The chart gives the path/),
    '(Follow the link for the chart.)',
    expect.stringContaining('/r/manoeuvre-chart/'),
  ]);
});

test('a move’s page gives the rules in force and the questions that govern it', async ({
  page,
}) => {
  const rules = page.getByRole('region', { name: 'Rules for this move' });
  const questions = page.getByRole('region', { name: 'Questions' });
  for (const [move, has, lacks, question] of [
    [
      '29S',
      /Preparing a special.*novice.*on fire/s,
      /Reversing|Gliding/,
      'an Immelmann on the first turn',
    ],
    ['1L', /No second stall.*Reversing a turn/s, /Preparing/, 'May I stall twice?'],
    ['2S', /Clearing a jam.*Gliding/s, /Reversing/, 'count as a straight'],
    ['6S', /Changing speed/, /Clearing a jam/, 'Does 6S1 count as a straight?'],
  ]) {
    await page.goto(`/moves/${move}/`);
    await expect(rules).toContainText(has);
    await expect(rules).not.toContainText(lacks);
    await expect(questions).toContainText(question);
  }
  await page.goto('/moves/29S/?house=repeat-specials');
  await expect(rules.locator('.amended')).toBeVisible();
  await expect(questions.locator('.standard-only').first()).toBeVisible();
  await expect(rules.getByText('only if your last move was a straight.')).toBeHidden();
});

test('essays have an index, tags and a feed', async ({ page, request }) => {
  await page.goto('/variants/');
  const essays = await page.locator('.entries > li').count();
  expect(essays).toBeGreaterThanOrEqual(5);
  expect((await (await request.get('/variants/rss.xml')).text()).match(/<item>/g)).toHaveLength(
    essays,
  );
  await page.locator('a[href*="/tags/"]').first().click();
  await page.locator('.entries h2 a').first().click();
  await expect(page.getByText('Rules discussed')).toBeVisible();
});
