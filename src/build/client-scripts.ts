import type { Plugin } from 'vite';
import { BUILD_TARGET } from './browsers.ts';

/**
 * Vite wraps every `import()` in this. Its own version is mostly preloading, which is turned off.
 * A script fetched late may draw anything, so it waits for the sheets that the page left for later.
 */
const IMPORT_WRAPPER = `const say = () => dispatchEvent(new Event('vite:preloadError'));
const fetchSheet = (link) =>
  new Promise((done) => {
    link.onload = done;
    link.onerror = () => done(say());
    link.rel = 'stylesheet';
  });
let sheets;
export const __vitePreload = (load) => {
  sheets ??= Promise.all([...document.querySelectorAll('link[rel=later]')].map(fetchSheet));
  return load().then(
    (loaded) => sheets.then(() => loaded),
    (error) => {
      say();
      throw error;
    },
  );
};`;

/** Builds for the oldest browsers, and has every script that fails to load say so. */
export const clientScripts = (): Plugin => ({
  name: 'dicta:client-scripts',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  configEnvironment: (name) =>
    name === 'client' ? { build: { target: BUILD_TARGET } } : undefined,
  load: (id) => (id === '\0vite/preload-helper.js' ? IMPORT_WRAPPER : undefined),
});
