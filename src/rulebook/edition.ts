import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';

/** The same words and tables give the same edition on any machine, whatever its line endings. */
export function editionOf(folder: string, leftOut: readonly string[] = []): string {
  const hash = createHash('sha256');
  const files = globSync('{rules,house-rules,cards,data,missions}/**/*.{mdx,yaml}', {
    cwd: folder,
  });
  for (const file of files.map((path) => path.replaceAll('\\', '/')).sort()) {
    if (leftOut.includes(`${folder}/${file}`)) continue;
    const text = new TextDecoder().decode(readFileSync(`${folder}/${file}`));
    hash.update(`${file}\n${text.replaceAll('\r\n', '\n')}\0`);
  }
  return hash.digest('hex').slice(0, 8).toUpperCase().replace(/^..../, '$&-');
}
