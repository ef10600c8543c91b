import { relative, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { readMdx } from '../../data/mdx.ts';
import { ContentMistake } from '../../data/mistake.ts';
import { isMissingPath, type Shelf } from '../../data/shelf.ts';
import { GAME_TAGS, gamesBehind } from './games.ts';
import { loadShelf } from './load.ts';

const MODULE = 'virtual:dicta-shelf';

const fromRoot = (id: string): string => relative('.', id).replaceAll('\\', '/');

/** A page that Astro writes no file for. */
function noPage(file: string): string {
  const nothing = 'new Response(null, { status: import.meta.env.DEV ? 404 : 204 })';
  const isAstro = file.endsWith('.astro');
  const onePage = isAstro ? `return ${nothing};` : `export const GET = () => ${nothing};`;
  const code = file.includes('[') ? 'export const getStaticPaths = () => [];' : onePage;
  return isAstro ? `---\n${code}\n---` : code;
}

export function refuseMissingGames(shelf: Shelf, file: string): void {
  for (const tag of readMdx(file).outline) {
    const game = gamesBehind(tag).find((each) => shelf.missing.includes(each));
    if (game)
      throw new ContentMistake(
        `${file}, <${tag.name}> near line ${tag.line}`,
        `this needs the book "${game}", which is not published.`,
        `Remove the tag, or keep content/rules/${game} and list it in any "books" in content/site.yaml.`,
      );
  }
}

/**
 * Offers the shelf as a module, and empties the content, pages and tags that go with a missing book
 * before anything compiles them. So none of them need ask, and their scripts are never bundled.
 */
export const leaveOut = (shelf: Shelf): Plugin => ({
  name: 'dicta:leave-out',
  enforce: 'pre',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),

  load(id) {
    if (id === `\0${MODULE}`) return `export default ${JSON.stringify(shelf)};`;
    if (shelf.missing.length === 0 || !/\.(mdx|astro|ts)$/.test(id)) return undefined;
    const file = fromRoot(id);
    if (shelf.files.includes(file)) return '\n';
    if (GAME_TAGS.some((tag) => tag.file === file && shelf.missing.includes(tag.game))) return '\n';
    const page = /^src\/pages(\/.*)\.\w+$/.exec(file)?.[1];
    if (page && isMissingPath(shelf, page)) return noPage(file);
    if (file.endsWith('.mdx')) refuseMissingGames(shelf, file);
    return undefined;
  },

  // The shelf is read with Astro's configuration, so a new one must count as a change to that.
  configureServer(server) {
    let timer: NodeJS.Timeout | undefined;
    function look(): void {
      try {
        if (JSON.stringify(loadShelf()) !== JSON.stringify(shelf))
          server.watcher.emit('change', resolve('astro.config.mjs'));
      } catch (error) {
        server.config.logger.error(String(error));
      }
    }
    server.watcher.on('all', (_, file) => {
      if (!fromRoot(file).startsWith('content/')) return;
      clearTimeout(timer);
      timer = setTimeout(look, 300);
    });
  },
});
