// A game with no referee at the desk: every step that no person has a say in is taken for him.
import { seededDice } from '../engine/dice/seeded.ts';
import { manoeuvreId } from '../engine/dogfight/manoeuvre.ts';
import type { Manoeuvre, Station } from '../engine/dogfight/tables.ts';
import { type Command, decide } from '../engine/referee/driver.ts';
import type { PilotId } from '../engine/referee/events.ts';
import { apply, stateOf } from '../engine/referee/fold.ts';
import { type Game, record } from '../engine/referee/game.ts';
import { movesOpenTo } from '../engine/referee/movement.ts';
import { type Pilot, pilotAt } from '../engine/referee/pilot.ts';
import { cupOf } from '../engine/referee/rolls.ts';
import type { State } from '../engine/referee/state.ts';
import { tails } from '../engine/referee/tailing.ts';
import { type Decision, pending } from '../engine/referee/turn.ts';
import { viewFor } from '../engine/referee/view.ts';
import type { ComputerPilot } from '../pilots/pilot.ts';
import { isHuman } from './seats.ts';

/** What a person must decide before the game can go on. */
export type Ask =
  | { readonly who: PilotId; readonly what: 'order' }
  | { readonly who: PilotId; readonly what: 'declaration'; readonly station: Station }
  | { readonly who: PilotId; readonly what: 'quarry'; readonly choices: readonly Pilot[] };

export interface Sortie {
  readonly game: Game;
  readonly state: State;
}

/** How a game is run: who flies the computer's seats, and whether it stops short of its end. */
export interface Conduct {
  readonly pilotFor: (pilot: Pilot) => ComputerPilot;
  readonly stops?: (game: Game) => boolean;
}

export const sortieOf = (game: Game): Sortie => ({ game, state: stateOf(game) });

export const orderOf = (pilot: PilotId, move: Manoeuvre): Command => ({
  type: 'orders',
  orders: [{ pilot, move: manoeuvreId(move) }],
  refused: [],
});

/** Nothing, if the rules refuse the command. */
export function after({ game, state }: Sortie, command: Command): Sortie | undefined {
  const event = decide(game.rules, state, command);
  return event.ok
    ? { game: record(game, event.value), state: apply(game.rules, state, event.value) }
    : undefined;
}

/** A person is asked only when he has a choice. */
function asking({ game: { rules }, state }: Sortie, decision: Decision): Ask | undefined {
  const pilot = decision.what === 'letter' ? decision.tailer : decision.who;
  if (pilot === 'referee' || !isHuman(pilotAt(state.pilots, pilot))) return undefined;
  if (decision.what === 'declaration') return decision;
  if (decision.what === 'order')
    return movesOpenTo(rules, pilotAt(state.pilots, pilot))[1] && decision;
  const choices = tails(rules, state).find(({ tailer }) => tailer.id === pilot)?.choices ?? [];
  return choices[1] && !state.quarries.has(pilot)
    ? { who: pilot, what: 'quarry', choices }
    : undefined;
}

function commandFor({ game, state }: Sortie, decision: Decision, { pilotFor }: Conduct) {
  const { rules, seed, mission, signUps, cursor } = game;
  if (decision.who === 'referee') {
    if (decision.what === 'letter') return { type: 'letter', tailer: decision.tailer } as const;
    if (decision.what === 'start') return { type: 'start', signUps } as const;
    return decision.what === 'move'
      ? ({ type: 'move' } as const)
      : ({ type: 'roll', cup: cupOf(game) } as const);
  }
  const view = viewFor(rules, state, decision.who);
  if (!isHuman(view.me))
    return pilotFor(view.me)(view, seededDice(seed, mission, 'thinking', cursor));
  const [only] = movesOpenTo(rules, view.me);
  return only && orderOf(decision.who, only);
}

/** The game one step on; or what it waits for; or nothing, at its end. */
export function advance(sortie: Sortie, conduct: Conduct): Sortie | Ask | undefined {
  if (conduct.stops?.(sortie.game)) return undefined;
  // A pilot who says nothing is passed over, as at the desk.
  for (const decision of pending(sortie.game.rules, sortie.state)) {
    const ask = asking(sortie, decision);
    if (ask) return ask;
    const command = commandFor(sortie, decision, conduct);
    const next = command && after(sortie, command);
    if (next) return next;
  }
  return undefined;
}

export type Halt = Sortie & { readonly ask?: Ask };

/** Each step until a person is needed. The caller may draw breath between them. */
export function* playOn(from: Sortie, conduct: Conduct): Generator<Sortie, Halt> {
  for (let sortie = from; ; ) {
    const next = advance(sortie, conduct);
    if (!next || 'who' in next) return { ...sortie, ask: next };
    yield (sortie = next);
  }
}

export function playThrough(from: Sortie, conduct: Conduct): Halt {
  const steps = playOn(from, conduct);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
