import type { Plugin } from 'vite';

/**
 * Modules that are always wanted together. Left alone they become a dozen small files, which
 * compress badly. A module joins the first group that names it or imports it.
 */
const groups = [
  { name: 'common', test: /engine\/parsed|scripts\/(base|copy|house)\.ts|preload-helper/ },
  {
    name: 'kit',
    test: /solid-js|islands\/ui\/(Answer|Cite|ToolFrame|controls|house|inputs|tool|words)\.ts/,
  },
];

/** A plugin, since Astro sets `modulePreload` over the site's own configuration. */
export const chunks = (): Plugin => ({
  name: 'dicta:chunks',
  apply: 'build',
  configEnvironment(name) {
    if (name !== 'client') return undefined;
    // Preload lists make every reader pay for code that few of them open.
    return {
      build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } },
    };
  },
});
