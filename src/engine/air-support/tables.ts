export interface AirSupportTables {
  readonly levels: readonly { readonly name: string; readonly dice: number }[];
  readonly callScore: number;
  readonly interceptScore: number;
  /** The aircraft in a flight for each face of the die, from 1 to 6. */
  readonly flightSizes: readonly number[];
  readonly placingInches: number;
  readonly waveOffInches: number;
  readonly coverInches: number;
  /** What success on each attempt to range in adds to the score to hit. */
  readonly rangingPenalties: readonly number[];
  readonly rerollHitsUpTo: number;
  readonly rerollMissesFrom: number;
  readonly fixedFlight: number;
  readonly flatCoverPenalty: number;
}
