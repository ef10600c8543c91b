import { formatQuery } from '../base.ts';
import type { Tasking } from '../engine/missions/tasking.ts';

/** The mission that a link asks for, and who attacks. Its id is empty if it asks for none. */
export function askedFor(): Tasking {
  const asked = (name: string) =>
    new URLSearchParams(location.search).get(name)?.trim().toLowerCase() ?? '';
  return { id: asked('mission'), attacker: asked('attacker') === 'central' ? 'central' : 'allies' };
}

/** Once a link has been answered, a reload must not ask again. */
export function forgetAsked(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('mission')) return;
  for (const name of ['mission', 'attacker']) address.searchParams.delete(name);
  address.search = formatQuery(address.searchParams);
  history.replaceState(history.state, '', address);
}
