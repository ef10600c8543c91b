// What a pilot wants of a move, whatever the enemy flies. A mission's goal is one more aim.
import { chanceOfScore } from '../engine/dice/distribution.ts';
import { total } from '../engine/dice/rolling.ts';
import { isGliding } from '../engine/dogfight/damage.ts';
import { drumOf, READY } from '../engine/dogfight/guns.ts';
import { sideHolding } from '../engine/dogfight/path.ts';
import { enemies } from '../engine/dogfight/plane.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { type Station, STATIONS } from '../engine/dogfight/tables.ts';
import { distance, type Hex, step } from '../engine/hex/hex.ts';
import { isFlying, type Pilot } from '../engine/referee/pilot.ts';
import type { View } from '../engine/referee/view.ts';
import type { Option } from './options.ts';
import { hitsLeft, hitsOf, pointBlank } from './worth.ts';
import { T } from './tune.ts';

/** Sizes up a position, and then says what each move is worth, in aircraft shot down. */
export type Aim = (view: View) => (option: Option) => number;

/** The enemies on the map, nearest first. */
export const foesOf = ({ me, pilots }: Pick<View, 'me' | 'pilots'>): Pilot[] =>
  pilots
    .filter((other) => enemies(me, other) && isFlying(other))
    .sort((a, b) => distance(me.hex, a.hex) - distance(me.hex, b.hex));

/** With no engine, or a hit or two from falling and with no enemy as badly off. */
export function isCrippled(view: View): boolean {
  const { rules, me } = view;
  const left = hitsLeft(rules, me.sheet);
  return (
    isGliding(me.sheet) ||
    (left < Math.min(T.crip, hitsLeft(rules, { ...me.sheet, boxes: me.aircraft.boxes }) / 2) &&
      foesOf(view).every(({ sheet }) => !isGliding(sheet) && hitsLeft(rules, sheet) > 2 * left))
  );
}

/** Hexes to the nearest edge on his own side of the front line. */
export function wayHome({ mission }: DogfightRules, { aircraft }: Pilot, hex: Hex): number {
  const north = aircraft.side === 'central';
  const toLine = north ? hex.row - mission.frontLine : mission.frontLine + 1 - hex.row;
  const toFlank = Math.min(hex.column, mission.columns + 1 - hex.column);
  return Math.min(north ? hex.row : mission.rows + 1 - hex.row, toFlank + Math.max(0, toLine + 1));
}

/** The share of a station's fire that a straight can be expected to win back. */
export function mending(rules: DogfightRules, pilot: Pilot, station: Station): number {
  const states = pilot.guns[station];
  const mended = states.map((state, gun) =>
    drumOf(rules, pilot.aircraft.guns[station][gun]) ? READY : { ...state, jammed: false },
  );
  const hits = hitsOf(
    rules,
    { ...pilot, guns: { ...pilot.guns, [station]: mended } },
    pointBlank(station),
  );
  const chance = states.some(({ jammed }) => jammed) ? chanceOfScore(rules.guns.clearsOn) : 1;
  return hits && chance * (1 - hitsOf(rules, pilot, pointBlank(station)) / hits);
}

export const AIMS = {
  edge(view) {
    const crippled = isCrippled(view);
    const { side } = view.me.aircraft;
    const lastTurn = view.turn >= view.rules.mission.turns;
    return ({ leaves, cornered, end }) => {
      if (leaves) return leaves === side && crippled ? 0 : leaves === side ? -3 : -6;
      const homeward = crippled && sideHolding(view.rules, end.hex) === side;
      return cornered && !lastTurn && !homeward ? -2 : 0;
    };
  },
  home(view) {
    const { rules, me } = view;
    const urge = isCrippled(view) ? 0.08 : 0;
    return ({ leaves, end }) =>
      leaves ? 0 : urge && -urge * (2 + wayHome(rules, me, step(end.hex, end.facing)));
  },
  close(view) {
    const [foe] = foesOf(view);
    if (!foe || isCrippled(view)) return () => 0;
    const mark = step(foe.hex, foe.facing);
    return ({ end }) => -T.close * distance(step(end.hex, end.facing, 2), mark);
  },
  guns({ rules, me, turn }) {
    const gain = total(STATIONS.map((station) => mending(rules, me, station)));
    return ({ move }) =>
      move.kind === 'straight' && turn < rules.mission.turns ? T.mend * gain : 0;
  },
} satisfies Record<string, Aim>;
