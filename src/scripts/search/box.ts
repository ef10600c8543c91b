import { element } from '../element.ts';
import { find, type Hit, loadIndex } from './find.ts';

const AT_A_TIME = 8;

const entry = ({ href, number, title, place, words }: Hit) => {
  const link = element(
    'a',
    {},
    ...(number ? [element('span', { className: 'number' }, number), ' '] : []),
    element('b', {}, title),
  );
  link.setAttribute('href', href);
  return element('li', {}, link, element('small', {}, place), element('p', {}, ...words));
};

export function openSearch(form: HTMLFormElement): void {
  const input = form.querySelector('input');
  const panel = form.querySelector<HTMLElement>('.search-panel');
  const status = form.querySelector('[role=status]');
  const list = form.querySelector('ol');
  const more = form.querySelector('button');
  const books = form.elements.namedItem('book');
  if (!input || !panel || !status || !list || !more || !(books instanceof RadioNodeList)) return;
  const ownPage = 'searchPage' in form.dataset;
  let latest = 0;

  const search = async (most = AT_A_TIME) => {
    const [query, book, turn] = [input.value.trim(), books.value, ++latest];
    panel.hidden = !query && !ownPage;
    const found = query
      ? await find(query, book, most).catch(() => undefined)
      : { hits: [], total: 0 };
    if (turn !== latest) return;

    list.replaceChildren(...(found?.hits.map(entry) ?? []));
    more.hidden = !found || found.hits.length >= found.total;
    if (!found)
      status.textContent = 'Search could not be loaded. Check your connection and reload the page.';
    else if (found.total > 0)
      status.textContent = `${found.total} ${found.total === 1 ? 'result' : 'results'}`;
    else
      status.textContent =
        query &&
        `Nothing found for “${query}”. Try fewer words${book ? ', or all the books' : ''}.`;
  };

  const keepInAddress = () => {
    const url = new URL(location.href);
    url.searchParams.set('q', input.value);
    url.searchParams.set('book', books.value);
    history.replaceState(history.state, '', url);
  };

  form.addEventListener('input', () => void search());
  more.addEventListener('click', async () => {
    const shown = list.children.length;
    await search(shown + AT_A_TIME);
    list.querySelectorAll('a')[shown]?.focus();
  });
  form.addEventListener('keydown', (event) => {
    const stops = [input, ...list.querySelectorAll('a')];
    const here = stops.findIndex((stop) => stop === event.target);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way && here >= 0) {
      event.preventDefault();
      stops[here + way]?.focus();
    } else if (event.key === 'Escape' && !ownPage) {
      input.focus();
      panel.hidden = true;
    }
  });

  if (ownPage) {
    const asked = new URLSearchParams(location.search);
    input.value ||= asked.get('q')?.slice(0, input.maxLength) ?? '';
    books.value = asked.get('book') ?? '';
    form.addEventListener('input', keepInAddress);
    form.addEventListener('submit', (event) => event.preventDefault());
  } else {
    input.addEventListener('focus', () => (panel.hidden = !input.value));
    list.addEventListener('click', () => (panel.hidden = true));
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(
        type,
        (event) => (panel.hidden ||= !event.composedPath().includes(form)),
      );
    }
  }
  // A failure is reported by the first search that needs the index.
  loadIndex().catch(() => undefined);
  void search();
}
