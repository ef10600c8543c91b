import type { Plugin } from 'vite';

const ISLAND = /\/src\/islands\/(?!ui\/)([^/]+)\//;
const COPIED = /(\/src\/|virtual:dicta\/|\/(pure-rand|valibot)\/)[^?]*$/;

/** The page's own script and every calculator use these, so they travel as one file. */
const COMMON = /\/src\/(base|engine\/ruleset|scripts\/(copy|chosen|toast))\.ts|preload-helper/;
const TAG = '?island=';
const NO_STYLES = '\0dicta:no-styles';

const groups = [
  { name: 'common', test: COMMON },
  // Their lazy parts would otherwise split what they share with them into files of their own.
  ...['air-support', 'referee', 'game', 'workshop', 'fly'].map((name) => ({
    name,
    test: new RegExp(`island=${name}|islands/${name}`),
    tags: ['$initial' as const],
    includeDependenciesRecursively: false,
  })),
];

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
      build: {
        modulePreload: false,
        rolldownOptions: {
          // Lets what an island shares with its lazy parts stay in the island's own file.
          preserveEntrySignatures: 'allow-extension',
          output: { codeSplitting: { groups } },
        },
      },
    };
  },

  load: (id) => (id === NO_STYLES ? '' : undefined),

  async resolveId(source, importer = '') {
    // The server build has already put every island's styles in the site's sheets.
    if (source.endsWith('.css')) return NO_STYLES;
    const [file = '', tagged] = importer.split(TAG);
    const island = tagged ?? ISLAND.exec(file)?.[1];
    if (!island) return undefined;
    const resolved = await this.resolve(source, file);
    return resolved && COPIED.test(resolved.id) && !COMMON.test(resolved.id)
      ? { ...resolved, id: resolved.id + TAG + island }
      : resolved;
  },
});
