import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { normalizePath, type Plugin } from 'vite';
import { deal, type Dealt, isMarked, marked } from './deal.ts';
import { hooksInHtml, hooksInScript, mayMatch } from './hooks.ts';

/** By each built script's name, the hooks that it and its static imports can put on a page. */
type Scripts = Map<string, string[]>;

const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
const LINK = /<link rel="stylesheet" href="([^"]*\/)([^"/]+)">/g;

const survey = (scripts: Scripts): Plugin => ({
  name: 'dicta:sheets',
  apply: 'build',
  transform: {
    // Not a page's own sheet, which is imported with `?url`.
    filter: { id: /^[^?]*\.css$|\?astro&type=style/ },
    handler(css, id) {
      const path = normalizePath(relative(SOURCE, id));
      return path.startsWith('..') ? undefined : { code: marked(css, path), map: null };
    },
  },
  generateBundle(_options, bundle) {
    if (this.environment.name !== 'client') return;
    for (const script of Object.keys(bundle)) {
      const files = new Set([script]);
      const sources = new Set<string>();
      for (const file of files) {
        const chunk = bundle[file];
        if (chunk?.type !== 'chunk') continue;
        for (const imported of chunk.imports) files.add(imported);
        for (const id of chunk.moduleIds) sources.add(id.replace(/\?.*/, ''));
      }
      const own = [...sources].filter((file) => /\.tsx?$/.test(file) && existsSync(file));
      scripts.set(
        basename(script),
        own.flatMap((file) => hooksInScript(readFileSync(file, 'utf8'))),
      );
    }
  },
});

/** Puts each bundle's sheets in its place, and lists them by the bundle's name. */
function writeSheets(site: string): Map<string, (Dealt & { file: string })[]> {
  const sheetsOf = new Map<string, (Dealt & { file: string })[]>();
  for (const path of globSync('**/*.css', { cwd: site }).map((file) => join(site, file))) {
    const bundle = readFileSync(path, 'utf8');
    if (!isMarked(bundle)) continue;
    rmSync(path);
    const sheets = deal(bundle).map((sheet) => {
      const hash = createHash('sha256').update(sheet.css).digest('hex').slice(0, 8);
      return { ...sheet, file: `${sheet.name}.${hash}.css` };
    });
    for (const { file, css } of sheets) writeFileSync(join(dirname(path), file), css);
    sheetsOf.set(basename(path), sheets);
  }
  return sheetsOf;
}

function linkSheets(site: string, scripts: Scripts): void {
  const sheetsOf = writeSheets(site);
  for (const path of globSync('**/*.html', { cwd: site }).map((file) => join(site, file))) {
    const html = readFileSync(path, 'utf8');
    const named = new Set(html.match(/(?<=\/)[^"/<>]+\.js(?=")/g));
    const hooks = new Set([
      ...hooksInHtml(html),
      ...[...named].flatMap((script) => scripts.get(script) ?? []),
    ]);
    const linked = html.replace(
      LINK,
      (link, folder: string, bundle: string) =>
        sheetsOf
          .get(bundle)
          ?.map(({ file, selectors }) => {
            const needed = selectors.some((selector) => mayMatch(selector, hooks));
            return `<link rel="${needed ? 'stylesheet' : 'later'}" href="${folder}${file}">`;
          })
          .join('') ?? link,
    );
    writeFileSync(path, linked);
  }
}

/**
 * Deals the styles into a few sheets, and links each page to those that its HTML or its first
 * scripts can use. The rest keep their places as `rel="later"`, for `client-scripts.ts` to fetch.
 */
export function sheets(): AstroIntegration {
  const scripts: Scripts = new Map();
  return {
    name: 'dicta:sheets',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [survey(scripts)] } }),
      'astro:build:done': ({ dir }) => linkSheets(fileURLToPath(dir), scripts),
    },
  };
}
