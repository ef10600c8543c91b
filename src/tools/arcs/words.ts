import { gunRange, type NoShot, type Shot } from '../../engine/dogfight/arcs.ts';
import type { Plane } from '../../engine/dogfight/plane.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import type { Station } from '../../engine/dogfight/tables.ts';
import type { NoTail } from '../../engine/dogfight/tailing.ts';
import { distance } from '../../engine/hex/hex.ts';
import { listed } from '../../words.ts';

export const STATION_NAMES = { fixed: 'fixed guns', observer: 'observer' } as const;

export const named = (planes: readonly (Plane | undefined)[], index: number): string =>
  `${planes[index]?.aircraft.name ?? 'Aircraft'} (${index + 1})`;

/** Aircraft by their numbers, or counted when they are too many to take in. */
export function numbers(indexes: readonly number[]): string {
  if (indexes.length === 0) return 'nobody';
  if (indexes.length > 3) return `${indexes.length} aircraft`;
  return `${indexes.length > 1 ? 'nos.' : 'no.'}\u00a0${listed(indexes.map((index) => String(index + 1)))}`;
}

export const shotWords = ({ range, along }: Shot): string =>
  `range ${range}, ${along ? 'along' : 'across'} the body`;

export const noShotWords = (
  rules: DogfightRules,
  { cause }: NoShot,
  station: Station,
  from: Plane,
  to: Plane,
): string =>
  ({
    'no-guns': `The ${from.aircraft.name} has no ${STATION_NAMES[station]}.`,
    friend: 'They are on the same side.',
    'same-hex': 'They share a hex.',
    'out-of-range': `The target is ${distance(from.hex, to.hex)} hexes away, and guns reach ${gunRange(rules)}.`,
    'out-of-arc':
      station === 'fixed'
        ? 'The target is not straight ahead.'
        : 'The target is less than 90° off the nose.',
    'blind-spot': 'The target is in the blind spot behind the tail.',
    blocked: 'Another aircraft is in the way.',
  })[cause];

export const noTailWords = (
  rules: DogfightRules,
  { cause }: NoTail,
  from: Plane,
  to: Plane,
): string =>
  ({
    friend: 'They are on the same side.',
    'same-hex': 'They share a hex.',
    'out-of-range': `The target is ${distance(from.hex, to.hex)} hexes away, and tailing reaches ${rules.mission.tailingRange}.`,
    'off-the-nose': 'The target is more than 60° off the nose.',
    'off-the-tail': 'The pursuer is more than 60° off the target’s tail.',
  })[cause];
