import type { Effect } from '../../engine/dogfight/abilities.ts';
import type { Ability } from '../../engine/dogfight/tables.ts';
import { inWords, signed } from '../../words.ts';

const score = (least: number) => (least < 6 ? `${least} or more` : 'a 6');
const some = (count: number, one: string, many: string) =>
  `${inWords(count)} ${count === 1 ? one : many}`;

const SENTENCES: Readonly<Record<Effect, (figure: number) => string>> = {
  fixedAttack: (add) => `${signed(add)} to the attack value of your fixed guns.`,
  observerAttack: (add) => `${signed(add)} to your observer’s attack value.`,
  jamsOn: (least) => `Your guns jam only on ${score(least)}.`,
  clearsOn: (least) => `Your jams clear on ${score(least)}.`,
  tailingRange: (hexes) => `You tail from ${some(hexes, 'hex', 'hexes')} further.`,
  steadier: (grades) =>
    `Your stability counts ${some(grades, 'grade', 'grades')} steadier when you fire or bomb, but not when you turn.`,
  bombing: (add) => `${signed(add)} to each bombing roll.`,
  needsNoStraight: () => 'You may fly a special manoeuvre after any move but another special.',
  onlyAcesTail: () => 'Only an ace can tail you.',
};

/** What an ability does, told to its pilot. */
export const abilityInWords = (ability: Ability): string =>
  Object.entries(SENTENCES)
    .flatMap(([effect, sentence]) => {
      const figure = Number(Reflect.get(ability, effect) ?? 0);
      return figure ? sentence(figure) : [];
    })
    .join(' ') || 'No effect.';
