import { type Call, enter, type Rolling } from '../dice/rolling.ts';
import { type Dice, seededDice } from '../dice/seeded.ts';
import { crews, type FirePurpose, rollFire } from './combat.ts';
import { type EndPurpose, rollEndOfTurn } from './end-turn.ts';
import type { GameEvent } from './events.ts';
import type { Game, Rules } from './game.ts';
import type { State } from './state.ts';
import { type RingPurpose, rollRings } from './tailing.ts';

export type Purpose = RingPurpose | FirePurpose | EndPurpose;

/** With no shot to be had, movement leads straight to upkeep. */
export const awaitsFire = (rules: Rules, state: State): boolean =>
  state.phase === 'combat' && crews(rules, state).length > 0;

function nextRoll(rules: Rules, state: State): Rolling<Purpose, GameEvent> {
  if (state.phase === 'orders') return rollRings(rules, state);
  return awaitsFire(rules, state) ? rollFire(rules, state) : rollEndOfTurn(rules, state);
}

/**
 * Makes the roll that is due: rings, fire or upkeep. Dice already entered are used first. Each shot
 * has its own seeded dice, so undoing a roll and changing another crew's mind does not change them.
 */
export function rollNext(game: Game, state: State): GameEvent {
  const entered = [...state.entered];
  const cups = new Map<string, Dice>();
  function die(purpose: Purpose): number {
    const name = [purpose.step, purpose.pilot, ...('station' in purpose ? [purpose.station] : [])];
    const cup = cups.get(name.join()) ?? seededDice(game.seed, game.mission, state.turn, ...name);
    cups.set(name.join(), cup);
    return entered.shift() ?? cup();
  }

  const rolling = nextRoll(game, state);
  let step = rolling.next();
  while (!step.done) {
    const { purpose, dice } = step.value;
    step = rolling.next(Array.from({ length: dice }, () => die(purpose)));
  }
  return step.value;
}

/** What to throw next at the table, and how much of it is in; nothing if the roll needs no dice. */
export function diceWanted(
  rules: Rules,
  state: State,
): (Call<Purpose> & { readonly thrown: number }) | undefined {
  const sofar = enter(nextRoll(rules, state), state.entered);
  return sofar.done ? undefined : { ...sofar.wanted, thrown: sofar.spare.length };
}

/** Notes a die thrown at the table. The last one needed makes the roll. */
export function enterDie(rules: Rules, state: State, face: number): GameEvent {
  const sofar = enter(nextRoll(rules, state), [...state.entered, face]);
  return sofar.done ? sofar.outcome : { type: 'die', face };
}
