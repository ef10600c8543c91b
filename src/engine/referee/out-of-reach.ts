import { total } from '../dice/rolling.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import { STATIONS } from '../dogfight/tables.ts';
import { attacks, groundTables, type GroundPiece, isOpenTo } from '../missions/ground.ts';
import { isFlying, survives } from './pilot.ts';
import { goalIn } from './scoreboard.ts';
import type { State } from './state.ts';

/** Whether the attacker has lost the means to reach the goal, however many turns and whatever dice he had. */
export function isOutOfReach(
  rules: DogfightRules,
  board: Pick<State, 'ground' | 'pilots'>,
): boolean {
  const goal = goalIn(rules, board);
  if (!goal?.pieces[0] || goal.reached) return false;
  const raiders = board.pilots.filter((pilot) => attacks(rules, pilot.aircraft) && survives(pilot));
  const flying = raiders.filter(isFlying);
  const observer = flying.some(({ sheet }) => (sheet.observer ?? 'dead') !== 'dead');
  const manned = { fixed: flying.some(({ guns }) => guns.fixed[0]), observer };

  function loadsNeeded(piece: GroundPiece): number {
    if (
      piece.boxes === 0 ||
      STATIONS.some((station) => manned[station] && isOpenTo(piece, station)) ||
      (observer && isOpenTo(piece, 'camera')) ||
      raiders.some(({ plates }) => plates.includes(piece.id))
    )
      return 0;
    const mostBoxes = groundTables(rules).bombing.scores.length;
    return isOpenTo(piece, 'bombs') ? Math.ceil(piece.boxes / mostBoxes) : Infinity;
  }
  const cheapest = goal.pieces
    .map(loadsNeeded)
    .sort((a, b) => a - b)
    .slice(0, goal.needed);
  return total(cheapest) > total(flying.map(({ loads }) => loads));
}
