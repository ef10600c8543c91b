import { total } from '../dice/rolling.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import type { Aircraft } from '../dogfight/tables.ts';
import { choiceOf, type SignUp } from './sign-up.ts';

const lean = ({ side }: Aircraft): number => (side === 'central' ? 1 : -1);
const twoSeaterLean = (aircraft: Aircraft): number =>
  aircraft.guns.observer.length > 0 ? lean(aircraft) : 0;

/** Uses second choices, latest sign-up first: to even the numbers, and then the two-seaters. */
export function evenSides(rules: DogfightRules, signUps: readonly SignUp[]): SignUp[] {
  let [gap, twoSeaterGap] = [0, 0];
  const offers = signUps.flatMap((signUp) => {
    const [now, second] = [choiceOf(rules, signUp), choiceOf(rules, signUp, true)];
    if (!now.ok) return [];
    gap += lean(now.value.aircraft);
    twoSeaterGap += twoSeaterLean(now.value.aircraft);
    if (signUp.fliesSecond || !second.ok) return [];
    const change = (by: typeof lean) => by(second.value.aircraft) - by(now.value.aircraft);
    return [{ signUp, sides: change(lean), twoSeaters: change(twoSeaterLean) }];
  });
  offers.reverse();

  const taken = new Map<SignUp, (typeof offers)[number]>();
  function take(group: typeof offers, helps: (sides: number, twoSeaters: number) => boolean): void {
    const sides = gap + total(group.map((offer) => offer.sides));
    const twoSeaters = twoSeaterGap + total(group.map((offer) => offer.twoSeaters));
    if (group.some(({ signUp }) => taken.has(signUp))) return;
    if (!helps(Math.abs(sides), Math.abs(twoSeaters))) return;
    [gap, twoSeaterGap] = [sides, twoSeaters];
    for (const offer of group) taken.set(offer.signUp, offer);
  }

  for (const offer of offers) take([offer], (sides) => sides < Math.abs(gap));
  const exchanges = offers.flatMap((a, place) => offers.slice(0, place).map((b) => [a, b]));
  for (const group of [...offers.map((offer) => [offer]), ...exchanges]) {
    take(
      group,
      // One two-seater more is "about as many", and not worth anybody's first choice.
      (sides, twoSeaters) =>
        sides <= Math.abs(gap) && Math.abs(twoSeaterGap) > Math.max(1, twoSeaters),
    );
  }

  return signUps.map((signUp) => {
    const offer = taken.get(signUp);
    if (!offer) return signUp;
    return { ...signUp, fliesSecond: true, ...(offer.sides !== 0 && { hex: '', facing: '' }) };
  });
}
