import tables from 'virtual:dicta/dogfight';
import { checkFlight, type Flight } from '../../engine/dogfight/flight.ts';
import { legalMoves } from '../../engine/dogfight/legality.ts';
import { formatCode } from '../../engine/dogfight/manoeuvre.ts';
import type { Manoeuvre } from '../../engine/dogfight/tables.ts';
import type { Position } from '../../engine/hex/hex.ts';
import type { House } from '../../engine/house.ts';
import type { Tool } from '../ui/tool.ts';
import type { Key, State } from './spec.ts';

export type MoveTool = Tool<Key, State>;

export interface Checked extends Flight {
  readonly start: Position;
  /** What is legal after the moves flown. */
  readonly next: readonly Manoeuvre[];
}

/** The flight as far as it can be read and flown. */
export function flightOf({ flyer, start, codes }: State, house: House): Checked | undefined {
  if (!flyer || !start || !codes) return undefined;
  const flight = checkFlight(tables, house, flyer, start, codes.moves);
  return { ...flight, start, next: legalMoves(tables, house, flight.flyer) };
}

/** Writes a move at a place in the list, or strikes that place out, and keeps all the rest. */
export function writeMove(tool: MoveTool, place: number, move?: Manoeuvre): void {
  const entries = [...(tool.state().codes?.entries ?? [])];
  entries.splice(place, 1, ...(move ? [formatCode(move)] : []));
  tool.set({ moves: entries.join(', '), hex: '' });
}
