import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { firstFound, onPath } from './programs.ts';

/** Where Chrome, Chromium and Edge install themselves on systems that leave them off the `PATH`. */
export function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((root) =>
        posix.join(root, `Applications/${name}.app/Contents/MacOS/${name}`),
      ),
    );
  }
  if (platform !== 'win32') return [];
  const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ].flatMap((program) => roots.flatMap((root) => (root ? win32.join(root, program) : [])));
}

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ||
  firstFound([
    ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'),
    ...usualPlaces(process.platform, process.env),
  ]);

/** Chromium without its windows and toolbars, which cost more to open than most tests do to run. */
export const findHeadlessShell = (): string | undefined =>
  process.env.CHROMIUM ||
  firstFound(
    onPath('chromium-headless-shell', 'chrome-headless-shell', 'chrome-headless-shell.exe'),
  );

export const launchOptions = (executablePath = findChromium()) => ({
  executablePath,
  args: ['--disable-quic'],
});
