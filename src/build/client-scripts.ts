import type { Plugin } from 'vite';
import { BUILD_TARGET } from './browsers.ts';

/** Vite wraps every `import()` in this. Its own version is mostly preloading, which is turned off. */
const IMPORT_WRAPPER = `export const __vitePreload = (load) =>
  load().catch((error) => {
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  });`;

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
