import { type Call, enter, type Rolling } from '../dice/rolling.ts';
import { type Dice, seededDice } from '../dice/seeded.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import { type FirePurpose, rollFire } from './combat.ts';
import { type EndPurpose, rollEndOfTurn } from './end-turn.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { State } from './state.ts';
import { type RingPurpose, rollRings } from './tailing.ts';
import { rollDue } from './turn.ts';

export type Purpose = RingPurpose | FirePurpose | EndPurpose;

const nextRoll = (rules: DogfightRules, state: State): Rolling<Purpose, GameEvent> =>
  ({ rings: rollRings, fire: rollFire, upkeep: rollEndOfTurn })[rollDue(rules, state) ?? 'rings'](
    rules,
    state,
  );

/** Gives the dice for one named roll, such as a crew's shot in a turn. */
export type Cup = (...name: (string | number)[]) => Dice;

export const cupOf =
  ({ seed, mission }: Game): Cup =>
  (...name) =>
    seededDice(seed, mission, ...name);

/**
 * Makes the roll that is due: rings, fire or upkeep. Dice already entered are used first. Each shot
 * has its own dice, so undoing a roll and changing another crew's mind does not change them.
 */
export function rollNext(rules: DogfightRules, state: State, cup: Cup): GameEvent {
  const entered = [...state.entered];
  const begun = new Map<string, Dice>();
  function die(purpose: Purpose): number {
    const name = [purpose.step, purpose.pilot, ...('station' in purpose ? [purpose.station] : [])];
    const dice = begun.get(name.join()) ?? cup(state.turn, ...name);
    begun.set(name.join(), dice);
    return entered.shift() ?? dice();
  }
  const rolling = nextRoll(rules, state);
  let step = rolling.next();
  while (!step.done) {
    const { purpose, dice } = step.value;
    step = rolling.next(Array.from({ length: dice }, () => die(purpose)));
  }
  return step.value;
}

/** What to throw next at the table, and how much of it is in; nothing if the roll needs no dice. */
export function diceWanted(
  rules: DogfightRules,
  state: State,
): (Call<Purpose> & { readonly thrown: number }) | undefined {
  const sofar = enter(nextRoll(rules, state), state.entered);
  return sofar.done ? undefined : { ...sofar.wanted, thrown: sofar.spare.length };
}

/** Notes a die thrown at the table. The last one needed makes the roll. */
export function enterDie(rules: DogfightRules, state: State, face: number): GameEvent {
  const sofar = enter(nextRoll(rules, state), [...state.entered, face]);
  return sofar.done ? sofar.outcome : { type: 'die', face };
}
