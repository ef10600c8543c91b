import tables from 'virtual:dicta/dogfight';
import { onMap } from '../../engine/dogfight/path.ts';
import type { Hex } from '../../engine/hex/hex.ts';
import { type Bounds, boundsAround, within } from '../ui/map/geometry.ts';

const { columns, rows } = tables.mission;

// Nine columns leave each hex wide enough for a thumb on the narrowest phone.
const [ACROSS, DOWN] = [Math.min(9, columns), Math.min(9, rows)];

export const WHOLE_MAP: Bounds = {
  from: { column: 1, row: 1 },
  to: { column: columns, row: rows },
};

/** The close view whose top left hex is as near to this one as the map allows. */
export function viewFrom(corner: Hex): Bounds {
  const column = Math.max(1, Math.min(columns - ACROSS + 1, corner.column));
  const row = Math.max(1, Math.min(rows - DOWN + 1, corner.row));
  return { from: { column, row }, to: { column: column + ACROSS - 1, row: row + DOWN - 1 } };
}

/** A close view of as many of these hexes as fit, the earliest first: `now`, if that will do. */
export function viewOf(wanted: readonly Hex[], now?: Bounds): Bounds {
  let box: Bounds | undefined;
  for (const hex of wanted.filter((each) => onMap(tables, each))) {
    const { from, to } = boundsAround(box ? [box.from, box.to, hex] : [hex], 0);
    if (to.column - from.column < ACROSS && to.row - from.row < DOWN) box = { from, to };
  }
  if (now && (!box || (within(now, box.from) && within(now, box.to)))) return now;
  const { from, to } = box ?? WHOLE_MAP;
  return viewFrom({
    column: Math.round((from.column + to.column - ACROSS + 1) / 2),
    row: Math.round((from.row + to.row - DOWN + 1) / 2),
  });
}
