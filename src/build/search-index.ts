import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as pagefind from 'pagefind';

/** Pagefind's ready-made search boxes, which would only swell the offline copy. */
const UNUSED = /-(ui|highlight)\.(js|css)$/;

export async function indexForSearch(site: string): Promise<void> {
  const { index, errors } = await pagefind.createIndex({
    includeCharacters: '+',
    excludeSelectors: ['[data-when]', '.mark', '.label', 'svg', '.chart'],
  });
  if (!index) throw new Error(errors.join('\n'));
  const added = await index.addDirectory({ path: site });
  if (added.errors.length > 0) throw new Error(added.errors.join('\n'));

  for (const { path, content } of (await index.getFiles()).files) {
    if (UNUSED.test(path)) continue;
    const file = join(site, 'pagefind', path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
  await pagefind.close();
}
