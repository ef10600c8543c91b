// What a player copies from the game's page to send in. The desk takes these without a question.
import { formatCode } from '../engine/dogfight/manoeuvre.ts';
import type { Manoeuvre } from '../engine/dogfight/tables.ts';
import { type Crew, holdsFire } from '../engine/referee/combat.ts';
import type { Pilot } from '../engine/referee/pilot.ts';

export const orderSlip = (
  { player }: Pick<Pilot, 'player'>,
  turn: number,
  move: Manoeuvre,
): string => `${player}, turn ${turn}: ${formatCode(move)}`;

export function fireInWords({ station, chosen, bursts }: Crew): string {
  const each = bursts.map((burst) => (burst === 'none' ? 'silent' : burst)).join(' + ');
  const word = holdsFire(bursts) ? 'holds fire' : `fires at ${chosen.target.player}, ${each}`;
  return `${station === 'fixed' ? 'pilot' : 'observer'} ${word}`;
}

export const fireSlip = (crew: Crew, turn: number): string =>
  `${crew.pilot.player}, turn ${turn}: ${fireInWords(crew)}`;
