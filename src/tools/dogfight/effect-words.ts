import type { Effect } from '../../engine/dogfight/abilities.ts';
import type { Ability } from '../../engine/dogfight/tables.ts';
import { capitalised, inWords, signed } from '../../words.ts';

const scoreOf = (least: number): string => (least < 6 ? `${least} or more` : 'a 6');

const some = (count: number, one: string, many: string): string =>
  `${inWords(count)} ${count === 1 ? one : many}`;

const EFFECTS: Readonly<Record<Effect, (figure: number) => string>> = {
  fixedAttack: (added) => `${signed(added)} to the attack value of his fixed guns`,
  observerAttack: (added) => `${signed(added)} to his observer’s attack value`,
  jamsOn: (score) => `his guns jam only on ${scoreOf(score)}`,
  clearsOn: (score) => `a jam clears on ${scoreOf(score)}`,
  tailingRange: (hexes) => `he tails from ${some(hexes, 'hex', 'hexes')} further`,
  farAttack: (added) => `${signed(added)} to his attack value at range 2 or more`,
  longBurst: (added) => `${signed(added)} to his attack value with a long burst`,
  steadier: (grades) =>
    `his aircraft counts as ${some(grades, 'grade', 'grades')} steadier when he fires or bombs`,
  bombing: (added) => `${signed(added)} to each bombing roll`,
  needsNoStraight: () => 'he may fly a special manoeuvre after any move that was not a special',
  speedChange: (more) => `he may change speed by ${inWords(more)} more than other pilots`,
  onlyAcesTail: () => 'only an ace can tail him',
  neverRaked: () => 'every shot at him counts as across the body',
};

/** What an ability does, from its figures, so that a club's own is told too. */
export function effectInWords(ability: Ability): string {
  const figures: Readonly<Record<string, unknown>> = ability;
  const sentences = Object.entries(EFFECTS).flatMap(([effect, words]) => {
    if (!figures[effect]) return [];
    const told = words(Number(figures[effect]));
    // Jamming and clearing share a sentence.
    if (effect === 'jamsOn' && ability.clearsOn) return `${capitalised(told)}, and`;
    return effect === 'clearsOn' && ability.jamsOn ? `${told}.` : `${capitalised(told)}.`;
  });
  return sentences.join(' ') || 'No effect.';
}
