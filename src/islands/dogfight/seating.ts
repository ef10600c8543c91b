import { turn } from '../../engine/hex/facing.ts';
import type { Position } from '../../engine/hex/hex.ts';
import type { Point } from '../ui/map/geometry.ts';

/** The bearing of one aircraft from the middle of a hex that it shares. */
export const outwards = (place: number, sharing: number): number | undefined =>
  sharing > 1 ? 300 + (360 * place) / sharing : undefined;

/** The transform that seats an aircraft in its hex. Those that share one shrink and form a ring. */
export function seat({ x, y }: Point, place: number, sharing: number): string {
  const bearing = outwards(place, sharing);
  if (bearing === undefined) return `translate(${x} ${y})`;
  const angle = (bearing * Math.PI) / 180;
  const [radius, scale] = sharing < 5 ? [6 + sharing, (15 - sharing) / 20] : [12, 0.45];
  const at = [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  return `translate(${at.map((n) => n.toFixed(1)).join(' ')}) scale(${scale})`;
}

const ARROWS: Readonly<Record<string, readonly [east: number, south: number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Where a key sends an aircraft: the arrows move it, and L and R turn it. */
export function afterKey({ hex, facing }: Position, event: KeyboardEvent): Position | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const hexsides = { l: -1, r: 1 }[event.key.toLowerCase()];
  if (hexsides) return { hex, facing: turn(facing, hexsides) };
  const arrow = ARROWS[event.key];
  return arrow && { hex: { column: hex.column + arrow[0], row: hex.row + arrow[1] }, facing };
}
