import { formatQuery } from '../../base.ts';

/** The mission that a link asks for. */
export const askedFor = (): string =>
  new URLSearchParams(location.search).get('mission')?.trim().toLowerCase() ?? '';

/** Once a link has been answered, a reload must not ask again. */
export function forgetAsked(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('mission')) return;
  address.searchParams.delete('mission');
  address.search = formatQuery(address.searchParams);
  history.replaceState(history.state, '', address);
}
