import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where a program of one of these names would be, if it were on the `PATH`. */
export const onPath = (...names: string[]): string[] =>
  names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );

export const firstFound = (places: readonly string[]): string | undefined =>
  places.find((place) => existsSync(place));

/** Installs packages when run as root on Debian, as in a container, and says whether it did. */
export function installOnDebian(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]) =>
    execFileSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env });
  try {
    apt('update');
    apt('install', '-y', '--no-install-recommends', ...packages);
    return true;
  } catch {
    // apt-get has already said why, and the caller knows whether it can do without.
    return false;
  }
}
