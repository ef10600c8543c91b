import { withRules } from './chosen.ts';
import { copy } from './copy.ts';
import { delegate } from './delegate.ts';

delegate<HTMLAnchorElement>('click', 'a[data-copy-link]', (link, event) => {
  if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  void copy(withRules(link.href), `Link to ${link.dataset.copyLink} copied.`);
});

delegate('click', '[data-quote]', (button) => {
  void import('./quote.ts').then(({ offerQuotation }) => offerQuotation(button));
});

delegate('click', '[data-print]', () => print());

// A link within the page leaves the contents open over the rule that it has just scrolled to.
delegate('click', 'nav:popover-open a', (link) => link.closest('nav')?.hidePopover());
