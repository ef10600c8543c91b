import type { ClientDirective } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:near'?: boolean;
  }
}

/**
 * Like `client:visible`, but also wakes a calculator that its standard worked example would
 * misrepresent (house rules are on) or that the Tab key would skip while it is disabled.
 */
const near: ClientDirective = (load, _options, island) => {
  let woken = false;
  const wake = () => {
    if (!woken) void load().then((hydrate) => hydrate());
    woken = true;
  };
  if (document.documentElement.dataset.house || island.closest('[data-own-page]')) return wake();

  addEventListener('dicta:house', () => document.documentElement.dataset.house && wake());
  addEventListener('keydown', ({ key }) => key === 'Tab' && wake());
  const watcher = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && wake());
  for (const child of island.children) watcher.observe(child);
};

export default near;
