import { copy } from './copy.ts';
import { delegate } from './delegate.ts';
import { withHouse } from './house.ts';

delegate<HTMLAnchorElement>('click', 'a[data-copy-link]', (link, event) => {
  if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  void copy(withHouse(link.href), `Link to ${link.dataset.copyLink} copied.`);
});
