import { join } from 'node:path';
import { generateSW } from 'workbox-build';

/** Writes a service worker that stores every file. A new one waits until the reader accepts it. */
export async function writeOfflineCopy(site: string): Promise<string[]> {
  const { warnings } = await generateSW({
    globDirectory: site,
    globPatterns: ['**/*'],
    globIgnores: ['404.html', 'sitemap*.xml'],
    swDest: join(site, 'sw.js'),
    // Shared calculator links and Pagefind's own requests differ only in their queries.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_astro\//,
    maximumFileSizeToCacheInBytes: 20e6,
    clientsClaim: true,
    cleanupOutdatedCaches: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: 'production',
  });
  return warnings;
}
