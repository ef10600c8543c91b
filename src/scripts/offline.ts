import { withBase } from '../base.ts';

async function keepOffline(workers: ServiceWorkerContainer, bar: HTMLElement): Promise<void> {
  const registration = await workers.register(withBase('/sw.js'));
  let controlled = Boolean(workers.controller);
  let accepted = false;

  const offer = () => (bar.hidden &&= !(registration.waiting && workers.controller));
  const watch = () => registration.installing?.addEventListener('statechange', offer);
  offer();
  watch();
  registration.addEventListener('updatefound', watch);

  workers.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
    // Another tab took the new edition; this one keeps its place and makes the same offer.
    else if (controlled) bar.hidden = false;
    controlled = true;
  });

  bar.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    bar.hidden = true;
    accepted = target.value === 'load';
    if (accepted && registration.waiting)
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else if (accepted) location.reload();
  });

  // An installed app can stay open for weeks without loading a page. With no signal, this just fails.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => undefined),
  );
}

const bar = document.querySelector<HTMLElement>('#new-edition');
if (import.meta.env.PROD && 'serviceWorker' in navigator && bar) {
  // Where the browser refuses, as in some private windows, the site simply stays online-only.
  addEventListener('load', () => keepOffline(navigator.serviceWorker, bar).catch(() => undefined));
}
