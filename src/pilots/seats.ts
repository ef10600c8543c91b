// Computer pilots in a refereed game. They wait to be called on, so that Undo can step past them.
import { keyedDice } from '../engine/dice/keyed.ts';
import { type Command, decide } from '../engine/referee/driver.ts';
import type { PilotId } from '../engine/referee/events.ts';
import { apply, stateOf } from '../engine/referee/fold.ts';
import { type Game, record } from '../engine/referee/game.ts';
import { standingOrder } from '../engine/referee/movement.ts';
import { isFlying, pilotAt } from '../engine/referee/pilot.ts';
import { tails } from '../engine/referee/tailing.ts';
import { type Decision, pending } from '../engine/referee/turn.ts';
import { viewFor } from '../engine/referee/view.ts';
import { PILOTS } from './levels.ts';

/** Has the computer make every choice that is left to it, or only give this one pilot's order. */
export function computersPlay(game: Game, only?: PilotId): Game {
  const { rules, secret, seed, mission } = game;
  let state = stateOf(game);

  function take(command?: Command): void {
    const event = command && decide(rules, state, command);
    if (!event?.ok) return;
    game = record(game, event.value);
    state = apply(rules, state, event.value);
  }

  function answer(id: PilotId, asked: Decision): void {
    const { computer } = pilotAt(state.pilots, id);
    // From the secret, so that no key that is revealed tells what he will do.
    const dice = keyedDice(secret ?? seed, 'pilots', mission, state.turn, asked.what, id);
    take(computer && PILOTS[computer]({ ...viewFor(rules, state, id), asked: [asked] }, dice));
  }

  function order(id: PilotId): void {
    const pilot = pilotAt(state.pilots, id);
    if (!pilot.computer || !isFlying(pilot) || standingOrder(rules, state, pilot)) return;
    const tail = tails(rules, state).find(({ tailer }) => tailer.id === id);
    if (tail?.letter === 'due' || tail?.letter === 'chain') {
      order(tail.quarry.id);
      take({ type: 'letter', tailer: id });
    }
    answer(id, { who: id, what: 'order' });
  }

  for (const { id, computer } of state.pilots) {
    if (!computer || (only ?? id) !== id) continue;
    if (state.phase === 'orders') order(id);
    // One answer may settle the next question, or raise it.
    else
      for (const what of ['run', 'declaration']) {
        const asked = pending(rules, state).find((each) => each.who === id && each.what === what);
        if (asked) answer(id, asked);
      }
  }
  return game;
}
