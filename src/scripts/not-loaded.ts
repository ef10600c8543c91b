import { delegate } from './delegate.ts';

// The signal may have gone, or a new build may have replaced this page's scripts. A browser does
// not try a failed script again, so only a reload will do.
const bar = document.querySelector<HTMLElement>('#not-loaded');
if (bar) {
  for (const failure of ['vite:preloadError', 'astro:hydration-error']) {
    addEventListener(failure, () => (bar.hidden = false));
  }
  delegate<HTMLButtonElement>('click', '#not-loaded button', ({ value }) => {
    bar.hidden = true;
    if (value === 'load') location.reload();
  });
}
