import type { House } from '../engine/house.ts';
import { formatQuery, storageKey } from './base.ts';

const list = (ids = ''): House => ids.split(' ').filter(Boolean);

export const activeHouse = (): House => list(document.documentElement.dataset.house);

export const savedHouse = (): House => list(document.documentElement.dataset.houseSaved);

/** Whether a link has set other rules for this visit than the reader's own. */
export const houseIsFromLink = (): boolean => document.documentElement.dataset.houseFrom === 'link';

export function onHouseChange(listener: () => void): () => void {
  addEventListener('dicta:house', listener);
  return () => removeEventListener('dicta:house', listener);
}

/** A full address that opens under the given rules for everyone. */
export function withHouse(address: string, house: House = activeHouse()): string {
  const url = new URL(address, location.href);
  url.searchParams.set('house', house.join(','));
  url.search = formatQuery(url.searchParams);
  return url.href;
}

/** Changes the rules for this visit and leaves the saved choice alone. */
export function visitWithHouse(house: House): void {
  history.replaceState(history.state, '', withHouse(location.href, house));
  dispatchEvent(new Event('dicta:choose'));
}

export function chooseHouse(house: House): void {
  try {
    localStorage.setItem(storageKey('house'), house.join(','));
  } catch {
    return visitWithHouse(house);
  }
  if (new URLSearchParams(location.search).has('house')) visitWithHouse(house);
  else dispatchEvent(new Event('dicta:choose'));
}
