import tables from 'virtual:dicta/initiative';
import { mean } from '../../../engine/dice/distribution.ts';
import { type Aircraft, isPlaced } from '../../../engine/initiative/aircraft.ts';
import { oddsOfPursuers } from '../../../engine/initiative/pursuers.ts';
import type { Method } from '../../../engine/initiative/rules.ts';

/** How the first aircraft on side A fares: the chance that no enemy moves after it, or that all do. */
export function pursuit(aircraft: readonly Aircraft[], method: Method) {
  const placed = aircraft.filter(isPlaced);
  const odds = placed[0] ? oddsOfPursuers(placed[0], placed, tables, method) : [];
  const [none = 0, all = 0] = [odds[0], odds.at(-1)];
  return { none, some: 1 - none - all, all, mean: mean(odds) };
}
