import { FORMAT_NAMES, FORUM_FORMATS } from '../forum/markup.ts';
import { withRules } from './chosen.ts';
import { copy } from './copy.ts';
import { element } from './element.ts';
import { float } from './float.ts';
import { formatQuotation } from './quotation.ts';
import { linesOf } from './rule-words.ts';

export function offerQuotation(button: HTMLElement): void {
  const rule = button.closest('.rule');
  const link = rule?.querySelector<HTMLAnchorElement>('.rule-number');
  if (!rule || !link) return;
  const title = rule.querySelector('.rule-title')?.textContent.trim();
  const mark = rule.querySelector<HTMLElement>('header .mark');
  const weight = mark?.offsetParent ? mark.textContent.trim() : 'amended';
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
