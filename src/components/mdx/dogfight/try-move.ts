import tables from 'virtual:dicta/dogfight';
import { brokenRules } from '../../../engine/dogfight/legality.ts';
import { formatCode, manoeuvre, onSheet } from '../../../engine/dogfight/manoeuvre.ts';
import type { Manoeuvre } from '../../../engine/dogfight/tables.ts';
import { toolAddress } from '../../../tools/address.ts';
import { spec } from '../../../tools/move/spec.ts';

/** The validator's address for one move, with an aircraft and a last move that make it legal. */
export function tryMove(move: Manoeuvre): string {
  const usual = tables.aircraft.filter(({ id }) => id === spec.defaults(tables).aircraft);
  const lastMoves = [manoeuvre(tables, tables.opening), ...tables.chart];
  const flyer = [...usual, ...tables.aircraft]
    .flatMap((aircraft) =>
      lastMoves
        .filter((last) => onSheet(tables, aircraft, last))
        .map((last) => ({ aircraft, last })),
    )
    .find((each) => brokenRules(tables, each, move).length === 0);
  return toolAddress(spec.id, {
    ...(flyer && { aircraft: flyer.aircraft.id, after: formatCode(flyer.last) }),
    moves: formatCode(move),
  });
}
