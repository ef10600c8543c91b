// Installs the package outside the checkout, from its tarball and from git, and uses each install.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { engineExamples } from './doc-examples.ts';

// Without this checkout's own programs, and so on the machine's own Node.
const PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const env = { ...process.env, PATH };
const scratch = mkdtempSync(join(tmpdir(), 'dicta-install-'));
const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** By its script, since Windows cannot start `npm` without a shell. */
const npm = (cwd: string, ...args: string[]): string =>
  run(
    cwd,
    'node',
    process.env.npm_execpath ?? assert.fail('Use "npm run check:install".'),
    ...args,
  );

async function checkServer(bot: string): Promise<void> {
  assert.match(npm(bot, 'exec', '--no', '--', 'dicta', '--help'), /--port.*--host/s);
  const script = join(bot, 'node_modules/dicta/lib/cli/dicta.js');
  const server = spawn('node', [script, '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line)) ?? [];
    for (const path of [
      '',
      'r/speed-change/',
      'tools/move/',
      'referee/',
      'pagefind/pagefind.js',
      'sw.js',
    ]) {
      assert.equal((await fetch(address + path)).status, 200, path);
    }
    assert.equal((await fetch(`${address}no-such-page/`)).status, 404);
  } finally {
    server.kill();
  }
}

async function check(name: string, ...source: string[]): Promise<void> {
  const bot = mkdtempSync(join(scratch, 'bot-'));
  writeFileSync(join(bot, 'package.json'), '{ "private": true, "type": "module" }');
  npm(bot, 'install', '--no-audit', '--no-fund', ...source);
  await checkServer(bot);

  const examples = engineExamples();
  examples.forEach(({ code, prints }, n) => {
    for (const ending of ['js', 'ts']) writeFileSync(join(bot, `example-${n}.${ending}`), code);
    assert.equal(run(bot, 'node', `example-${n}.js`).trim(), prints.join('\n'));
  });
  const typed = examples.map((_, n) => `example-${n}.ts`);
  run(
    bot,
    'node',
    resolve('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    ...typed,
  );
  console.log(
    `${name}: served the site, and ran and type-checked ${examples.length} examples on Node ${run(bot, 'node', '-v').trim()}`,
  );
}

try {
  npm('.', 'pack', '--pack-destination', scratch);
  await check(
    'Tarball',
    join(scratch, readdirSync(scratch).find((file) => file.endsWith('.tgz')) ?? ''),
  );
  await check('Git (the last commit)', '--allow-git=root', `git+${pathToFileURL('.').href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
