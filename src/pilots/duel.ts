// One pilot against one enemy: what each pair of their moves is worth to him.
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { STATIONS } from '../engine/dogfight/tables.ts';
import type { Pilot } from '../engine/referee/pilot.ts';
import { cellOf, geometryOf } from './geometry.ts';
import type { Option } from './options.ts';
import { prospectsOf } from './prospects.ts';
import { firepowerOf, hitsLeft, hitsOf, pointBlank } from './worth.ts';

/**
 * The harm that a firer does to a target for each pair of moves, by his moves and then the target's:
 * this turn's shot, and `foresight` times the one that it promises next turn.
 */
export function harm(
  rules: DogfightRules,
  firer: Pilot,
  moves: readonly Option[],
  target: Pilot,
  replies: readonly Option[],
  foresight: number,
): number[] {
  const { shotAt } = geometryOf(rules);
  const left = hitsLeft(rules, target.sheet);
  const worth = firepowerOf(rules, firer).map((hits) => Math.min(1, hits / left));
  const [front = 0, rear = 0] = STATIONS.map(
    (station) => foresight * Math.min(1, hitsOf(rules, firer, pointBlank(station)) / left),
  );
  const { fixed, observer } = prospectsOf(rules);
  const table: number[] = [];
  for (const { spot, next, leaves } of moves) {
    const [ahead, astern] = [fixed(next), observer(next)];
    for (const reply of replies) {
      const cell = cellOf(spot, reply.spot);
      let value = worth[shotAt[cell] ?? 0] ?? 0;
      if (front) value += front * ahead(spot, reply.spot, reply.move.speed, cell);
      if (rear) value += rear * astern(spot, reply.spot, reply.move.speed, cell);
      table.push(leaves || reply.leaves ? 0 : value);
    }
  }
  return table;
}
