import type { Side } from '../sides.ts';
import type { Aircraft } from './aircraft.ts';
import { agilityRank, pilotRank, type Ratings } from './ratings.ts';
import type { InitiativeRule } from './rules.ts';
import { DISTINCTIONS, type Distinction, type InitiativeTables } from './tables.ts';

export interface Modifier {
  readonly distinction: Distinction;
  /** Every aircraft that is level for it. */
  readonly holders: readonly Aircraft[];
  /** Nobody, when the holders are on both sides. */
  readonly side: Side | undefined;
  readonly amount: number;
  readonly rule: InitiativeRule;
}

const CONTESTS: Record<Distinction, { claim: (one: Ratings) => number; shared: InitiativeRule }> = {
  'most-agile': { claim: agilityRank, shared: 'shared-best' },
  'best-pilot': { claim: pilotRank, shared: 'shared-best' },
  'least-agile': { claim: (one) => -agilityRank(one), shared: 'shared-worst' },
  'worst-pilot': { claim: (one) => -pilotRank(one), shared: 'shared-worst' },
};

/** Who holds each of the four distinctions, and what it is worth. */
export const modifiersOf = (aircraft: readonly Aircraft[], tables: InitiativeTables): Modifier[] =>
  DISTINCTIONS.map((distinction) => {
    const { claim, shared } = CONTESTS[distinction];
    const strongest = Math.max(...aircraft.map(claim));
    const holders = aircraft.filter((one) => claim(one) === strongest);
    const side = holders[0]?.side;
    if (holders.some((one) => one.side !== side)) {
      return { distinction, holders, side: undefined, amount: 0, rule: shared };
    }
    const amount = tables.modifiers[distinction];
    return { distinction, holders, side, amount, rule: 'initiative-modifiers' };
  });

export const totalFor = (side: Side, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, modifier) => sum + (modifier.side === side ? modifier.amount : 0), 0);
