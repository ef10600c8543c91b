/**
 * Modules that are always wanted together. Left alone they become a dozen small files, which
 * compress badly. A module joins the first group that names it or imports it.
 */
export const CHUNKS = [
  { name: 'common', test: /engine\/parsed|scripts\/(base|copy|house)\.ts|preload-helper/ },
  {
    name: 'kit',
    test: /solid-js|islands\/ui\/(Answer|Cite|ToolFrame|controls|house|inputs|tool|words)\.ts/,
  },
];
