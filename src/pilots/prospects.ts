// Looking a turn further ahead: how good a shot a position promises after the next move.
import { fly } from '../engine/dogfight/path.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { LETTERS, type Manoeuvre, type Station } from '../engine/dogfight/tables.ts';
import { CELLS, cellOf, FAR, geometryOf, ORIGIN, type Spot, spotOf } from './geometry.ts';
import { remembered } from './remembered.ts';
import { meanHits, pointBlank } from './worth.ts';

const stride = remembered((move: Manoeuvre) => spotOf(fly(ORIGIN, move).end));

/** Where a move ends. */
function after(from: Spot, move: Spot): Spot {
  let { q, r } = move;
  for (let turns = from.facing; turns > 0; turns--) [q, r] = [-r, q + r];
  return { q: from.q + q, r: from.r + r, facing: (from.facing + move.facing) % 6 };
}

const unknown = (size: number) => new Float32Array(size).fill(NaN);

/** A prospect, as a share of a shot at point-blank range. The target's speed is that of his last move. */
export type Prospect = (firer: Spot, target: Spot, speed: number, cell: number) => number;

function prospectsFor(rules: DogfightRules, station: Station) {
  const { shots, shotAt, tailsAt, aircraft: firer } = geometryOf(rules);
  const hits = [pointBlank(station), ...shots].map((shot) =>
    shot.station === station
      ? meanHits(rules, { ...shot, firer, bursts: ['medium', 'medium'] })
      : 0,
  );
  const share = hits.map((each, kind) => (kind > 0 ? each / (hits[0] || 1) : 0));

  // The target is taken to fly any plain move near his speed.
  const targets: { moves: Manoeuvre[]; chances: Float32Array }[] = [];
  const targetAt = (speed: number) =>
    (targets[speed] ??= {
      moves: rules.chart.filter(
        (move) =>
          move.kind !== 'special' && Math.abs(move.speed - speed) <= rules.moves.speedChange,
      ),
      chances: unknown(CELLS * 3),
    });

  /** Where the table keeps, for each letter, what a firer who has moved will get of a target who has not. */
  function rowFor(from: Spot, target: Spot, speed: number): number {
    const { moves, chances } = targetAt(speed);
    const row = cellOf(from, target) * 3;
    if (!Number.isNaN(chances[row])) return row;
    chances.fill(0, row, row + 3);
    for (const move of row === FAR ? [] : moves) {
      const at = row + LETTERS.indexOf(move.letter);
      const kind = shotAt[cellOf(from, after(target, stride(move)))] ?? 0;
      chances[at] = (chances[at] ?? 0) + (share[kind] ?? 0) / moves.length;
    }
    return row;
  }

  function lookAhead(moves: readonly Manoeuvre[], from: Spot, target: Spot, speed: number) {
    const { chances } = targetAt(speed);
    let [blind, straight, left, right] = [0, 0, 0, 0];
    for (const move of moves) {
      const row = rowFor(after(from, stride(move)), target, speed);
      const [s, l, r] = [chances[row] ?? 0, chances[row + 1] ?? 0, chances[row + 2] ?? 0];
      blind = Math.max(blind, s + l + r);
      straight = Math.max(straight, s);
      left = Math.max(left, l);
      right = Math.max(right, r);
    }
    // A tailer picks his move when he knows the letter.
    return tailsAt[cellOf(from, target)] ? straight + left + right : blind;
  }

  return remembered((moves: readonly Manoeuvre[]): Prospect => {
    const bySpeed: Float32Array[] = [];
    return (from, target, speed, cell) => {
      if (cell === FAR) return 0;
      const known = (bySpeed[speed] ??= unknown(CELLS));
      if (Number.isNaN(known[cell])) known[cell] = lookAhead(moves, from, target, speed);
      return known[cell] ?? 0;
    };
  });
}

/** For each station, the prospects of a pilot who will have these moves to choose from. */
export const prospectsOf = remembered((rules: DogfightRules) => ({
  fixed: prospectsFor(rules, 'fixed'),
  observer: prospectsFor(rules, 'observer'),
}));
