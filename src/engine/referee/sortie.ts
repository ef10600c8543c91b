import { type Command, decide } from './driver.ts';
import { apply, stateOf } from './fold.ts';
import { type Game, record } from './game.ts';
import type { State } from './state.ts';

/** A game with the state that it has reached, so that a step need not replay the ones before it. */
export interface Sortie {
  readonly game: Game;
  readonly state: State;
}

export const sortieOf = (game: Game): Sortie => ({ game, state: stateOf(game) });

/** Nothing, if the rules refuse the command. */
export function after({ game, state }: Sortie, command: Command): Sortie | undefined {
  const event = decide(game.rules, state, command);
  return event.ok
    ? { game: record(game, event.value), state: apply(game.rules, state, event.value) }
    : undefined;
}
