import { turn } from '../../engine/hex/facing.ts';
import type { Position } from '../../engine/hex/hex.ts';
import { ARROWS } from '../ui/map/arrows.ts';

/** Where a key sends an aircraft: the arrows move it, and L and R turn it. */
export function afterKey({ hex, facing }: Position, event: KeyboardEvent): Position | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const hexsides = { l: -1, r: 1 }[event.key.toLowerCase()];
  if (hexsides) return { hex, facing: turn(facing, hexsides) };
  const arrow = ARROWS[event.key];
  return arrow && { hex: { column: hex.column + arrow.x, row: hex.row + arrow.y }, facing };
}
