export const LETTERS = ['S', 'L', 'R'] as const;
export type Letter = (typeof LETTERS)[number];

export const SIDES = ['central', 'allies'] as const;
export type Side = (typeof SIDES)[number];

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

export interface Manoeuvre {
  readonly number: number;
  readonly letter: Letter;
  readonly speed: number;
  /** Each step's direction, in hexsides to the right of the starting heading. */
  readonly steps: readonly number[];
  /** The final facing, measured the same way, from −2 to 3. */
  readonly turn: number;
  readonly kind?: 'stall' | 'straight' | 'special';
  readonly name?: string;
}

export interface Nation {
  readonly id: string;
  readonly name: string;
  readonly also: readonly string[];
  readonly side: Side;
}

export interface Gun {
  readonly name: string;
  readonly drum?: number;
}

export interface Aircraft {
  readonly id: string;
  readonly name: string;
  readonly also: readonly string[];
  readonly nations: readonly string[];
  readonly side: Side;
  readonly sheet: string;
  readonly stability: Stability;
  readonly boxes: Readonly<Record<Part, number>>;
  readonly guns: Readonly<Record<Station, readonly Gun[]>>;
}

/** A run of totals; it is open at an end that has no figure. */
export interface HitBand {
  readonly from?: number;
  readonly to?: number;
  readonly hits: number;
}

export interface HitLocation {
  readonly roll: number;
  readonly part: Part | 'pilot';
  readonly boxes: number;
  readonly also?: 'observer' | 'smoke' | 'fire';
}

export interface DogfightTables {
  readonly chart: readonly Manoeuvre[];
  readonly opening: ManoeuvreId;
  readonly glides: readonly ManoeuvreId[];
  readonly neverRepeated: readonly number[];
  readonly sheets: Readonly<Record<string, readonly ManoeuvreId[]>>;
  readonly nations: readonly Nation[];
  readonly aircraft: readonly Aircraft[];
  readonly guns: {
    readonly types: Readonly<Record<string, Gun>>;
    readonly cost: Readonly<Record<Burst, number>>;
    readonly belt: number;
    readonly jamsOn: number;
    readonly clearsOn: number;
  };
  readonly damage: {
    readonly attack: {
      /** From range 1 out to the guns' reach. */
      readonly range: readonly number[];
      readonly burst: Readonly<Record<Burst, number>>;
      readonly twoGuns: number;
      readonly observer: number;
      readonly stability: Readonly<Record<Stability, number>>;
      readonly along: number;
    };
    readonly hits: readonly HitBand[];
    readonly locations: readonly HitLocation[];
    readonly crewDiesOn: number;
    readonly fire: { readonly burns: number; readonly goesOutOn: number };
    readonly smoke: { readonly clearsOn: number; readonly ignitesOn: number };
  };
  readonly mission: {
    readonly turns: number;
    readonly columns: number;
    readonly rows: number;
    /** The last row on the Central Powers' side. */
    readonly frontLine: number;
    readonly startRows: Readonly<Record<Side, number>>;
    readonly tailingRange: number;
    readonly xp: { readonly turn: number; readonly kill: number; readonly promotion: number };
  };
}

/** For look-ups that the loader's checks guarantee. */
export function certainly<Entry>(entry: Entry | undefined, what: string): Entry {
  if (entry === undefined) throw new Error(`The dogfight tables lack ${what}.`);
  return entry;
}
