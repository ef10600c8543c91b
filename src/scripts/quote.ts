import { FORUM_FORMATS } from '../engine/referee/game.ts';
import { FORMAT_NAMES } from '../forum/markup.ts';
import { withRules } from './chosen.ts';
import { copy } from './copy.ts';
import { element } from './element.ts';
import { float } from './float.ts';
import { formatQuotation } from './quotation.ts';

/** The wording in force as it reads on the page, a paragraph, list entry or table row a line. */
function linesOf(rule: Element): string[] {
  const copied = element(
    'div',
    {},
    ...[...rule.querySelectorAll(':scope > .wording')].map((part) => part.cloneNode(true)),
  );
  for (const picture of copied.querySelectorAll('svg, .unseen')) picture.remove();
  for (const mark of copied.querySelectorAll('.mark')) mark.replaceWith(`(${mark.textContent})`);
  for (const list of copied.querySelectorAll('ol, ul')) {
    [...list.children].forEach((entry, n) =>
      entry.prepend(list.matches('ol') ? `(${n + 1}) ` : '• '),
    );
  }
  // Only text that is on the page knows what the house rules hide.
  rule.append(copied);
  const text = copied.innerText;
  copied.remove();
  return text
    .split('\n')
    .map((line) => line.trim().replaceAll('\t', ' | ').replaceAll('\u00a0', ' '))
    .filter(Boolean);
}

export function offerQuotation(button: HTMLElement): void {
  const rule = button.closest('.rule');
  const link = rule?.querySelector<HTMLAnchorElement>('.rule-number');
  if (!rule || !link) return;
  const title = rule.querySelector('.rule-title')?.textContent.trim();
  const mark = rule.querySelector('header .mark');
  const weight = mark?.checkVisibility() ? mark.textContent.trim() : 'amended';
  const quotation = {
    heading: `${link.textContent.trim()} ${title} (${weight})`,
    lines: linesOf(rule),
    address: withRules(link.href),
  };

  const choices = FORUM_FORMATS.map((format) =>
    element('button', {
      type: 'button',
      textContent: FORMAT_NAMES[format],
      onclick() {
        box.hidePopover();
        button.focus();
        void copy(
          formatQuotation(format, quotation),
          `Quotation copied as ${FORMAT_NAMES[format]}.`,
        );
      },
    }),
  );
  const box = element(
    'div',
    { role: 'dialog', ariaLabel: 'Quote this rule' },
    element('p', {}, 'Copy with its number and link as:'),
    element('p', { className: 'row' }, ...choices),
  );
  float(button, box);
  choices[0]?.focus({ preventScroll: true });
}
