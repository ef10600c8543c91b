import tables from 'virtual:dicta/dogfight';
import { mean } from '../../../engine/dice/distribution.ts';
import { type Attack, attackValue } from '../../../engine/dogfight/attack.ts';
import { legalMoves } from '../../../engine/dogfight/legality.ts';
import { reach } from '../../../engine/dogfight/reach.ts';
import { oddsOfHits } from '../../../engine/dogfight/shot-odds.ts';
import { STABILITIES, type Stability } from '../../../engine/dogfight/tables.ts';
import { STANDARD } from '../../../engine/house.ts';
import { chosen, whole } from '../../attributes.ts';
import { namedAircraft, namedMove } from './named.ts';

/** An aircraft after a move, with its own stability or another in its place. */
export interface ReachProps {
  aircraft: string;
  after: string;
  turns?: string;
  stability?: string;
}

const MOST_TURNS = 3;

export const START = { hex: { column: 9, row: 9 }, facing: 'N' } as const;

export function reachExample(props: ReachProps, locals: App.Locals) {
  const aircraft = namedAircraft(props.aircraft, locals);
  const stability = chosen('stability', props.stability ?? aircraft.stability, STABILITIES, locals);
  const turns = whole('turns', props.turns ?? '1', [1, MOST_TURNS], locals);
  const flyer = { aircraft: { ...aircraft, stability }, last: namedMove(props.after, locals) };
  const codes = legalMoves(tables, STANDARD, flyer);
  return { flyer, codes, ...reach(tables, STANDARD, flyer, START, turns) };
}

/** The mean hits of a shot, were the firer of this stability. */
export function hitsWith(attack: Attack, stability: Stability): number {
  const { value } = attackValue(tables, { ...attack, firer: { ...attack.firer, stability } });
  return mean(oddsOfHits(tables, value));
}
