import { manoeuvreId } from '../engine/dogfight/manoeuvre.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import type { Manoeuvre } from '../engine/dogfight/tables.ts';
import type { Command } from '../engine/referee/driver.ts';
import type { GameEvent, PilotId } from '../engine/referee/events.ts';
import { standingOrder } from '../engine/referee/movement.ts';
import { judgeOrder, type Refusal, type Taken } from '../engine/referee/orders.ts';
import type { Pilot } from '../engine/referee/pilot.ts';
import type { State } from '../engine/referee/state.ts';
import { type Message, readMessages } from './read-messages.ts';

export type Reading = Message &
  (
    | { readonly verdict: 'chatter' }
    | { readonly verdict: 'unmatched' }
    | ((Taken | Refusal) & { readonly pilot: Pilot })
  );

/** Says what was read on each line of the players' messages, and for whom. */
export function readOrders(rules: DogfightRules, state: State, pasted: string): Reading[] {
  const latest = new Map<Pilot, Manoeuvre>();
  return readMessages(state.pilots, pasted).map((message): Reading => {
    const [pilot, rival] = message.from;
    if (message.codes.length === 0) return { ...message, verdict: 'chatter' };
    if (!pilot || rival) return { ...message, verdict: 'unmatched' };
    const judged = judgeOrder(rules, state, pilot, message.codes);
    if (judged.verdict !== 'taken') return { ...message, ...judged, pilot };
    const earlier = latest.get(pilot) ?? standingOrder(rules, state, pilot);
    latest.set(pilot, judged.move);
    return { ...message, ...judged, pilot, ...(earlier !== judged.move && { replaces: earlier }) };
  });
}

/** Each pilot's latest legal order stands. A refusal is noted if it was his last word. */
export function takeOrders(readings: readonly Reading[]): Command & GameEvent {
  const orders = new Map<PilotId, Manoeuvre>();
  const refused = new Map<PilotId, string>();
  for (const reading of readings) {
    if (reading.verdict === 'taken') {
      orders.set(reading.pilot.id, reading.move);
      refused.delete(reading.pilot.id);
    } else if ('pilot' in reading)
      refused.set(reading.pilot.id, reading.codes.slice(0, 5).join(', '));
  }
  return {
    type: 'orders',
    orders: [...orders].map(([pilot, move]) => ({ pilot, move: manoeuvreId(move) })),
    refused: [...refused].map(([pilot, code]) => ({ pilot, code })),
  };
}
