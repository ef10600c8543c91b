/** The oldest browsers that the site is built for. */
export const OLDEST_BROWSERS = { chrome: 114, firefox: 125, safari: 17 } as const;

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(''));
