import { join } from 'node:path';
import * as pagefind from 'pagefind';

export async function indexForSearch(site: string): Promise<void> {
  const { index, errors } = await pagefind.createIndex({ includeCharacters: '+' });
  if (!index) throw new Error(errors.join('\n'));
  await index.addDirectory({ path: site });
  await index.writeFiles({ outputPath: join(site, 'pagefind') });
  await pagefind.close();
}
