import { parseCode, type UnreadableCode } from '../dogfight/code.ts';
import { brokenRules } from '../dogfight/legality.ts';
import { manoeuvreId } from '../dogfight/manoeuvre.ts';
import type { MoveTest } from '../dogfight/rules.ts';
import type { Manoeuvre } from '../dogfight/tables.ts';
import type { GameEvent, PilotId } from './events.ts';
import type { Rules } from './game.ts';
import { isLocked, standingOrder } from './movement.ts';
import { flyerOf, isFlying, type Pilot } from './pilot.ts';
import { type Message, readMessages } from './read-messages.ts';
import type { State } from './state.ts';

export type Refusal =
  | { readonly verdict: 'illegal'; readonly move: Manoeuvre; readonly broken: readonly MoveTest[] }
  | { readonly verdict: 'unreadable'; readonly problem: UnreadableCode }
  | { readonly verdict: 'two-codes'; readonly codes: readonly string[] }
  | { readonly verdict: 'locked' }
  | { readonly verdict: 'not-flying' };

/** `replaces` is a different order that he had already given. */
type Taken = { readonly verdict: 'taken'; readonly move: Manoeuvre; readonly replaces?: Manoeuvre };

export type Reading = Message &
  (
    | { readonly verdict: 'chatter' }
    | { readonly verdict: 'unmatched' }
    | ((Taken | Refusal) & { readonly pilot: Pilot })
  );

export function judgeOrder(
  rules: Rules,
  state: State,
  pilot: Pilot,
  codes: readonly string[],
): Taken | Refusal {
  const { tables, house } = rules;
  if (!isFlying(pilot)) return { verdict: 'not-flying' };
  const parsed = codes.map((code) => parseCode(tables, code));
  const [first] = parsed;
  if (!first || new Set(parsed.map((each) => (each.ok ? each.value : each))).size > 1)
    return { verdict: 'two-codes', codes };
  if (isLocked(state, pilot) && !(first.ok && first.value === standingOrder(rules, state, pilot)))
    return { verdict: 'locked' };
  if (!first.ok) return { verdict: 'unreadable', problem: first.problem };
  const move = first.value;
  const broken = brokenRules(tables, house, flyerOf(pilot), move);
  return broken.length > 0 ? { verdict: 'illegal', move, broken } : { verdict: 'taken', move };
}

/** Says what was read on each line of the players' messages, and for whom. */
export function readOrders(rules: Rules, state: State, pasted: string): Reading[] {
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
export function takeOrders(readings: readonly Reading[]): GameEvent {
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
