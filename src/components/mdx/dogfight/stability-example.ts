import tables from 'virtual:dicta/dogfight';
import { ContentMistake } from '../../../data/mistake.ts';
import { mean } from '../../../engine/dice/distribution.ts';
import { type Attack, attackValue } from '../../../engine/dogfight/attack.ts';
import { legalMoves } from '../../../engine/dogfight/legality.ts';
import { reach } from '../../../engine/dogfight/reach.ts';
import { oddsOfHits } from '../../../engine/dogfight/shot-odds.ts';
import { STABILITIES, type Stability } from '../../../engine/dogfight/tables.ts';
import { STANDARD } from '../../../engine/house.ts';
import { parseChoice, parseWhole } from '../../../islands/ui/inputs.ts';
import type { Parsed } from '../../../engine/parsed.ts';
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

function demand<Value>(name: string, parsed: Parsed<Value, string>, { file }: App.Locals): Value {
  if (parsed.ok) return parsed.value;
  throw new ContentMistake(String(file), `its "${name}" will not do.`, `Use ${parsed.problem}.`);
}

export const chosen = <Choice extends string>(
  name: string,
  text: string | undefined,
  choices: readonly Choice[],
  locals: App.Locals,
): Choice => demand(name, parseChoice(String(text), choices), locals);

export function reachExample(props: ReachProps, locals: App.Locals) {
  const aircraft = namedAircraft(props.aircraft, locals);
  const stability = chosen('stability', props.stability ?? aircraft.stability, STABILITIES, locals);
  const turns = demand('turns', parseWhole(String(props.turns ?? 1), 1, MOST_TURNS), locals);
  const flyer = { aircraft: { ...aircraft, stability }, last: namedMove(props.after, locals) };
  const codes = legalMoves(tables, STANDARD, flyer);
  return { flyer, codes, ...reach(tables, STANDARD, flyer, START, turns) };
}

/** The mean hits of a shot, were the firer of this stability. */
export function hitsWith(attack: Attack, stability: Stability): number {
  const { value } = attackValue(tables, { ...attack, firer: { ...attack.firer, stability } });
  return mean(oddsOfHits(tables, value));
}
