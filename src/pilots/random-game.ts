import { seededDice } from '../engine/dice/seeded.ts';
import { ALLIANCES } from '../engine/dogfight/tables.ts';
import { type Command, decide } from '../engine/referee/driver.ts';
import { apply, stateOf } from '../engine/referee/fold.ts';
import { type Game, record } from '../engine/referee/game.ts';
import { cupOf } from '../engine/referee/rolls.ts';
import { BLANK_SIGN_UP } from '../engine/referee/sign-up.ts';
import type { State } from '../engine/referee/state.ts';
import { type Decision, pending } from '../engine/referee/turn.ts';
import { viewFor } from '../engine/referee/view.ts';
import { pick } from './pilot.ts';
import { roughPilot } from './rough-pilot.ts';

function refereeing(game: Game, decision: Decision & { who: 'referee' }): Command {
  if (decision.what === 'letter') return { type: 'letter', tailer: decision.tailer };
  if (decision.what === 'start') return { type: 'start', signUps: game.signUps };
  return decision.what === 'move' ? { type: 'move' } : { type: 'roll', cup: cupOf(game) };
}

/** Fills a new game with so many aircraft, and flies them until `stop` says so or the mission ends. */
export function playRandomGame(
  blank: Game,
  aircraft: number,
  stop?: (state: State) => boolean,
): Game {
  const { rules, seed } = blank;
  const dice = seededDice(seed, 'players');
  const signUps = Array.from({ length: aircraft }, (_, place) => {
    const side = ALLIANCES[Number(place >= aircraft / 2)];
    const type = pick(
      dice,
      rules.aircraft.filter((each) => each.side === side),
    );
    const player = `${side === 'central' ? 'Red' : 'Blue'} ${place + 1}`;
    return { ...BLANK_SIGN_UP, player, nation: type?.nations[0] ?? '', aircraft: type?.id ?? '' };
  });
  let game: Game = { ...blank, signUps };
  let state = stateOf(game);
  // A pilot who says nothing is not asked again in that phase.
  const silent = new Set<Decision['who']>();
  for (;;) {
    const decision = pending(rules, state).find(({ who }) => !silent.has(who));
    if (!decision || stop?.(state)) return game;
    const command =
      decision.who === 'referee'
        ? refereeing(game, decision)
        : roughPilot(viewFor(rules, state, decision.who), dice);
    const event = command && decide(rules, state, command);
    if (event?.ok) {
      const { phase } = state;
      game = record(game, event.value);
      state = apply(rules, state, event.value);
      if (state.phase !== phase) silent.clear();
    } else silent.add(decision.who);
  }
}
