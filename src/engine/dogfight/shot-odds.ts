import {
  add,
  branch,
  certain,
  chanceOfScore,
  type Distribution,
  sumOfDice,
} from '../dice/distribution.ts';
import { total } from '../dice/rolling.ts';
import type { House } from '../house.ts';
import { type Attack, attackValue, hitBand } from './attack.ts';
import { AIRFRAME, type DamageSheet, scoreToKill } from './damage.ts';
import { mayJam } from './guns.ts';
import type { DogfightTables, HitLocation } from './tables.ts';

export interface ShotOdds {
  readonly value: number;
  readonly hits: Distribution;
  /** That this shot downs the target, later fire apart. */
  readonly down: number;
  /** That the target is left flying with no engine boxes. */
  readonly stopped: number;
  /** That any gun jams. */
  readonly jam: number;
}

const TWO_DICE = sumOfDice(2);

export const oddsOfHits = (tables: DogfightTables, value: number): Distribution =>
  branch(TWO_DICE, (rolled) => certain(hitBand(tables, rolled + value).hits));

const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);

/** For each count k: the chance that k hits all land on this part and cross off fewer than `left` boxes. */
function withstood(
  tables: DogfightTables,
  part: HitLocation['part'],
  left: number,
  mostHits: number,
): number[] {
  const oneHit = [0];
  for (const { roll, boxes } of tables.damage.locations.filter(
    (location) => location.part === part,
  )) {
    oneHit[boxes] = (oneHit[boxes] ?? 0) + (TWO_DICE[roll] ?? 0);
  }
  let crossed = certain(0);
  return Array.from({ length: mostHits + 1 }, (_, k) => {
    if (k > 0) crossed = add(crossed, oneHit);
    return total(crossed.slice(0, left));
  });
}

export function shotOdds(
  tables: DogfightTables,
  house: House,
  attack: Attack,
  target: DamageSheet,
): ShotOdds {
  const { value } = attackValue(tables, attack);
  const hits = oddsOfHits(tables, value);
  const most = hits.length - 1;

  // A pilot lives through no hit, perhaps one, and never two.
  const livesThrough = [
    Number(target.pilot !== 'dead'),
    1 - chanceOfScore(scoreToKill(tables, house, 'pilot', target.pilot)),
  ];
  const pilot = withstood(tables, 'pilot', Infinity, most).map(
    (chance, k) => chance * (livesThrough[k] ?? 0),
  );
  const airframe = AIRFRAME.map((part) => withstood(tables, part, target.boxes[part], most));

  // Each hit lands on one part, so the parts combine as a multinomial: n! × ∏ (chance of k) / k!.
  function chanceOfLasting(engineBoxes: number): number {
    const shared = [pilot, ...airframe, withstood(tables, 'engine', engineBoxes, most)]
      .map((part): Distribution => part.map((chance, k) => chance / factorial(k)))
      .reduce(add);
    return total(hits.map((chance, n) => chance * factorial(n) * (shared[n] ?? 0)));
  }

  const flying = chanceOfLasting(Infinity);
  return {
    value,
    hits,
    down: withoutNoise(1 - flying),
    stopped: withoutNoise(flying - chanceOfLasting(target.boxes.engine)),
    jam: 1 - (1 - chanceOfScore(tables.guns.jamsOn)) ** attack.bursts.filter(mayJam).length,
  };
}

/** A difference of two equal sums can come out a hair from zero. */
const withoutNoise = (chance: number): number => (chance < 1e-14 ? 0 : chance);
