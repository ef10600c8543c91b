import type { Plugin } from 'vite';

const ISLAND = /\/src\/islands\/(?!ui\/)([^/]+)\//;
const COPIED =
  /(\/src\/(islands|tools|engine|forum|pilots|saves|settings|compat)\/|\/src\/words|virtual:dicta\/|\/pure-rand\/)[^?]*$/;
const TAG = '?island=';
const NO_STYLES = '\0dicta:no-styles';

/** The page's own script and every calculator use these, so they travel as one file. */
const groups = [{ name: 'common', test: /src\/(base|scripts\/(copy|chosen))\.ts|preload-helper/ }];

/**
 * Gives each calculator its own copy of the engine and kit that it uses. A reader mostly opens
 * one, and one tree-shaken file gzips far smaller than a dozen shared fragments. So those modules
 * must keep no state that two calculators need in common.
 */
export const chunks = (): Plugin => ({
  name: 'dicta:chunks',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',

  // Here, since Astro sets `modulePreload` over the site's own configuration.
  configEnvironment(name) {
    if (name !== 'client') return undefined;
    return {
      build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } },
    };
  },

  load: (id) => (id === NO_STYLES ? '' : undefined),

  async resolveId(source, importer = '') {
    // The server build has already put every island's styles in the one stylesheet.
    if (source.endsWith('.css')) return NO_STYLES;
    const [file = '', tagged] = importer.split(TAG);
    const island = tagged ?? ISLAND.exec(file)?.[1];
    if (!island) return undefined;
    const resolved = await this.resolve(source, file);
    return resolved && COPIED.test(resolved.id)
      ? { ...resolved, id: resolved.id + TAG + island }
      : resolved;
  },
});
