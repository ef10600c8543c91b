// A game is kept twice: with its tab's own history entry, which a reload and Back both find even
// with storage blocked, and on the device, from which the menu offers the latest.
import { storageKey } from '../../base.ts';

export const keptInTab = (place: string): string | undefined => history.state?.[place];

export const keepInTab = (place: string, text: string): void =>
  history.replaceState({ ...history.state, [place]: text }, '');

export function keptOnDevice(tool: string): string | null {
  try {
    return localStorage.getItem(storageKey(`game:${tool}`));
  } catch {
    return null;
  }
}

export function keepOnDevice(tool: string, text: string): void {
  try {
    localStorage.setItem(storageKey(`game:${tool}`), text);
  } catch {
    // The tab still has it.
  }
}
