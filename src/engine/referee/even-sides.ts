import { total } from '../dice/rolling.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import type { Aircraft } from '../dogfight/tables.ts';
import { EVEN_WITHIN, pointsOf } from './points.ts';
import { choiceOf, type SignUp } from './sign-up.ts';

/** By how many aircraft and points the Central Powers lead, and the points of both sides together. */
type Balance = Readonly<Record<'aircraft' | 'lead' | 'points', number>>;

const sum = (all: readonly Balance[]): Balance => ({
  aircraft: total(all.map(({ aircraft }) => aircraft)),
  lead: total(all.map(({ lead }) => lead)),
  points: total(all.map(({ points }) => points)),
});

/** The gap in points, as a share of the larger total. */
const gapOf = ({ lead, points }: Balance): number =>
  (2 * Math.abs(lead)) / (points + Math.abs(lead));

/** Uses second choices, latest sign-up first: to even the numbers, and then the points. */
export function evenSides(rules: DogfightRules, signUps: readonly SignUp[]): SignUp[] {
  function weight(type: Aircraft, times = 1): Balance {
    const [lean, points] = [type.side === 'central' ? 1 : -1, times * pointsOf(rules, type)];
    return { aircraft: times * lean, lead: lean * points, points };
  }
  let balance = sum([]);
  let offers = signUps.flatMap((signUp) => {
    const [now, second] = [choiceOf(rules, signUp), choiceOf(rules, signUp, true)];
    if (!now.ok) return [];
    balance = sum([balance, weight(now.value.aircraft)]);
    if (signUp.fliesSecond || !second.ok) return [];
    return { signUp, ...sum([weight(second.value.aircraft), weight(now.value.aircraft, -1)]) };
  });
  offers.reverse();

  const taken: typeof offers = [];
  function take(group: typeof offers): void {
    balance = sum([balance, ...group]);
    taken.push(...group);
    offers = offers.filter((offer) => !group.includes(offer));
  }

  for (const offer of offers)
    if (Math.abs(balance.aircraft + offer.aircraft) < Math.abs(balance.aircraft)) take([offer]);

  while (gapOf(balance) > EVEN_WITHIN) {
    const pairs = offers.flatMap((a, place) => offers.slice(0, place).map((b) => [a, b]));
    // A smaller gain is not worth anybody's first choice.
    const enough = Math.max(EVEN_WITHIN, gapOf(balance) - EVEN_WITHIN);
    const [best] = [...offers.map((offer) => [offer]), ...pairs]
      .flatMap((group) => {
        const after = sum([balance, ...group]);
        const gap = Math.max(EVEN_WITHIN, gapOf(after));
        return gap <= enough && Math.abs(after.aircraft) <= Math.abs(balance.aircraft)
          ? { group, gap }
          : [];
      })
      .sort((a, b) => a.gap - b.gap);
    if (!best) break;
    take(best.group);
  }

  return signUps.map((signUp) => {
    const offer = taken.find((each) => each.signUp === signUp);
    if (!offer) return signUp;
    return { ...signUp, fliesSecond: true, ...(offer.aircraft !== 0 && { hex: '', facing: '' }) };
  });
}
