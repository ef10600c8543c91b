import { describe, expect, it } from 'vitest';
import { deal, marked } from '../../../src/build/sheets/deal.ts';
import { hooksInHtml, hooksInScript, mayMatch } from '../../../src/build/sheets/hooks.ts';

describe('dealing the styles', () => {
  it('keeps each rule once, in order, inside its own conditions', () => {
    const bundle = [
      marked('.move{top:0}@media print{.move{top:1px}}', 'islands/move/move.css'),
      marked(
        '@keyframes a{to{top:0}}a{top:0}@media print{.floating{top:0}.floating,p{top:1px}}',
        'styles/site.css',
      ),
      marked('.new{top:0}', 'components/Unlisted.astro?astro&type=style'),
      marked('.tool{top:0}', 'islands/ui/ui.css'),
    ].join('');
    expect(deal(bundle).map(({ name, css }) => [name, css])).toEqual([
      ['kit', '.tool{top:0}'],
      ['moves', '.move{top:0}@media print{.move{top:1px}}'],
      ['site', '@keyframes a{to{top:0}}a{top:0}@media print{.floating,p{top:1px}}'],
      ['aids', '@media print{.floating{top:0}}'],
      ['pages', '.new{top:0}'],
    ]);
  });
});

describe('whether a page can use a rule', () => {
  const hooks = new Set([
    ...hooksInHtml('<p class="map wide" data-tone="a"><ol class="results"></ol><i data-ready>'),
    ...hooksInScript(
      '<b class={`die ${big ? "big" : ""} last`} classList={{ down: x }} data-side={side}>A chart</b>',
    ),
  ]);

  it.each([
    ['table th', true],
    ['.map.wide>text', true],
    ['.die.big.last.down', true],
    ['.chart', false],
    ['.results>li', false],
    ['.map .chart', false],
    ['.map:not(.chart)', true],
    [':is(.chart,.map) th', true],
    [':is(.chart,.pool) th', false],
    ['.map:not(:has(.chart))', true],
    ['[data-tone=a] [data-ready]', true],
    ['[data-tone=b]', false],
    ['[data-side=b]', true],
    ['a[href$=".pdf"]', true],
  ])('%s: %s', (selector, expected) => expect(mayMatch(selector, hooks)).toBe(expected));
});
