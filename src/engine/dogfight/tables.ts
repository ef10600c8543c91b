import type { DogfightTables } from '../../settings/dogfight.ts';

export const LETTERS = ['S', 'L', 'R'] as const;
export type Letter = (typeof LETTERS)[number];

export const ALLIANCES = ['central', 'allies'] as const;
export type Alliance = (typeof ALLIANCES)[number];

export const STABILITIES = ['A', 'B', 'C'] as const;
export type Stability = (typeof STABILITIES)[number];

export const PARTS = ['wings', 'fuselage', 'tail', 'engine'] as const;
export type Part = (typeof PARTS)[number];

export const STATIONS = ['fixed', 'observer'] as const;
export type Station = (typeof STATIONS)[number];

/** From shortest to longest. */
export const BURSTS = ['short', 'medium', 'long'] as const;
export type Burst = (typeof BURSTS)[number];

/** A manoeuvre's number and letter, such as `8L`: its name whatever a club makes its speed. */
export type ManoeuvreId = string;

export type Manoeuvre = DogfightTables['chart'][number];
export type Nation = DogfightTables['nations'][number];
export type Ability = NonNullable<DogfightTables['abilities']>['list'][number];
/** A type of aircraft and, once a pilot is in it, his abilities. */
export type Aircraft = DogfightTables['aircraft'][number] & {
  readonly abilities?: readonly Ability[];
};
export type Gun = Aircraft['guns'][Station][number];
export type HitBand = DogfightTables['damage']['hits'][number];
export type HitLocation = DogfightTables['damage']['locations'][number];

/** For look-ups that the loader's checks guarantee. */
export function certainly<Entry>(entry: Entry | undefined, what: string): Entry {
  if (entry === undefined) throw new Error(`The dogfight tables lack ${what}.`);
  return entry;
}
