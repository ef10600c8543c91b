import { distance, formatHex, type Hex, step } from '../hex/hex.ts';
import type { House } from '../house.ts';
import { aim, gunRange, isShot, type Shot } from './arcs.ts';
import { type Flyer, legalMoves } from './legality.ts';
import { fly, leavesFrom, type Path } from './path.ts';
import { enemies, type Plane } from './plane.ts';
import { inForce } from './rules.ts';
import {
  type DogfightTables,
  type Letter,
  type Manoeuvre,
  type Station,
  STATIONS,
} from './tables.ts';

/** An aircraft about to move. */
export interface Contender extends Plane, Flyer {
  /** Stations with no gun that can fire. A fire silences the fixed guns without being listed. */
  readonly silenced?: readonly Station[];
  /** The letter of its order, if a tailer has been told it. */
  readonly letter?: Letter;
}

export interface Option extends Path {
  readonly move: Manoeuvre;
  /** The aircraft after the move; nothing if it has left the map. */
  readonly plane?: Plane;
}

/** Every move that an aircraft may have ordered, and where each takes it. */
export const optionsOf = (tables: DogfightTables, house: House, flyer: Contender): Option[] =>
  legalMoves(tables, house, flyer)
    .filter((move) => !flyer.letter || move.letter === flyer.letter)
    .map((move) => {
      const path = fly(flyer, move);
      const plane = { aircraft: flyer.aircraft, hex: path.end.hex, facing: path.end.facing };
      return { ...path, move, plane: leavesFrom(tables, path) ? undefined : plane };
    });

/** The enemy's moves that allow a shot. */
export interface Chances {
  readonly moves: Option[];
  /** How many of those shots a third aircraft could still block, under `blocked-fire`. */
  blockable: number;
}

/** One of the pilot's moves against every move of one enemy. */
export interface Duel {
  /** The enemy's place in the list of aircraft. */
  readonly enemy: number;
  readonly shots: Chances;
  readonly shotAt: Chances;
}

export interface Plan {
  /** The options of every aircraft, in the order given. */
  readonly options: readonly (readonly Option[])[];
  /** Each of the pilot's options, with a duel for every enemy. */
  readonly choices: readonly { readonly option: Option; readonly duels: readonly Duel[] }[];
}

const stationsOf = ({ aircraft, silenced, burning }: Contender): Station[] =>
  STATIONS.filter(
    (station) =>
      aircraft.guns[station].length > 0 &&
      !silenced?.includes(station) &&
      !(burning && station === 'fixed'),
  );

type Line = 'clear' | 'blockable' | 'blocked';

/**
 * Third aircraft move in secret too. A line of fire is blocked if one of them ends in it whatever
 * it flies, and blockable if one of them can.
 */
function linesOfFire(options: Plan['options'], me: number) {
  const arrivals = new Map<string, number[]>();
  options.forEach((moves, index) => {
    for (const { plane } of index === me ? [] : moves) {
      if (!plane) continue;
      const key = formatHex(plane.hex);
      if (!arrivals.get(key)?.push(index)) arrivals.set(key, [index]);
    }
  });
  const endingIn = (hex: Hex) => arrivals.get(formatHex(hex)) ?? [];
  const known = new Map<string, [index: number, certain: boolean][]>();

  function blockers({ hex, facing }: Plane, range: number): [number, boolean][] {
    const counts = new Map<number, number>();
    for (let away = 1; away < range; away++) {
      for (const index of endingIn(step(hex, facing, away)))
        counts.set(index, (counts.get(index) ?? 0) + 1);
    }
    return [...counts].map(([index, count]) => [index, count === options[index]?.length]);
  }

  return (firer: Plane, { station, range }: Shot, enemy: number): Line => {
    if (station !== 'fixed') return 'clear';
    const key = `${formatHex(firer.hex)}${firer.facing}${range}`;
    const all = known.get(key) ?? blockers(firer, range);
    known.set(key, all);
    if (all.some(([index, certain]) => certain && index !== enemy)) return 'blocked';
    return all.some(([index]) => index !== enemy) ? 'blockable' : 'clear';
  };
}

/** Sets each legal move of the aircraft at `me` against each legal move of every enemy. */
export function plan(
  tables: DogfightTables,
  house: House,
  planes: readonly Contender[],
  me: number,
): Plan {
  const options = planes.map((plane) => optionsOf(tables, house, plane));
  const stations = planes.map(stationsOf);
  const lineOf = inForce(house, 'blocked-fire') ? linesOfFire(options, me) : undefined;
  const pilot = planes[me];
  const foes = planes.flatMap((plane, index) => (pilot && enemies(pilot, plane) ? [index] : []));

  function duel(mine: Plane | undefined, enemy: number): Duel {
    const shots: Chances = { moves: [], blockable: 0 };
    const shotAt: Chances = { moves: [], blockable: 0 };
    function fire(chances: Chances, option: Option, crew: number, firer: Plane, target: Plane) {
      for (const station of stations[crew] ?? []) {
        const shot = aim(tables, house, [], firer, station, target);
        if (!isShot(shot)) continue;
        const line = lineOf?.(firer, shot, enemy);
        if (line !== 'blocked') chances.moves.push(option);
        if (line === 'blockable') chances.blockable++;
        // The two stations' arcs never overlap.
        return;
      }
    }
    for (const option of options[enemy] ?? []) {
      const theirs = option.plane;
      if (!mine || !theirs || distance(mine.hex, theirs.hex) > gunRange(tables)) continue;
      fire(shots, option, me, mine, theirs);
      fire(shotAt, option, enemy, theirs, mine);
    }
    return { enemy, shots, shotAt };
  }

  const choices = (options[me] ?? []).map((option) => ({
    option,
    duels: foes.map((enemy) => duel(option.plane, enemy)),
  }));
  return { options, choices };
}
