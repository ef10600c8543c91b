import { mean } from '../../engine/dice/distribution.ts';
import { downedBy, isGliding } from '../../engine/dogfight/damage.ts';
import type { Trigger } from '../../engine/dogfight/guns.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import { aimedOdds } from '../../engine/referee/aimed-odds.ts';
import type { Aimed } from '../../engine/referee/combat.ts';
import type { FiredShot, PostShot, Strafe } from '../../engine/referee/events.ts';
import { type Pilot, pilotAt } from '../../engine/referee/pilot.ts';
import { conditionOf, gunName, hitInWords, hitsInWords } from '../../tools/dogfight/shot-words.ts';
import { decimal, percent, signed } from '../../words.ts';
import type { Line } from '../post.ts';
import { crewName } from './pilots.ts';

export const angleInWords = ({ range, along }: Pick<Aimed, 'range' | 'along'>): string =>
  `range ${range}${along ? ', along the body' : ''}`;

export function oddsInWords(
  rules: DogfightRules,
  firer: Pilot,
  shot: Aimed,
  bursts: readonly Trigger[],
): string {
  const odds = aimedOdds(rules, firer, shot, bursts);
  const end =
    'down' in odds
      ? `${percent(odds.down)} to down him`
      : `${percent(odds.destroyed)} to destroy it`;
  const jam = odds.jam > 0 ? `, ${percent(odds.jam)} to jam` : '';
  return `attack value ${signed(odds.value)}, ${mean(odds.hits).toFixed(1)} hits on average, ${end}${jam}`;
}

/** Follows the dice of a roll: ` and adds 6`. */
export const addedInWords = (value: number): string =>
  ` and ${value < 0 ? 'takes off' : 'adds'} ${Math.abs(value)}`;

/** Every die of an attack by any gun. `gun` names the firer's, if it has any that can jam. */
export function diceOfAttack(
  shot: FiredShot | Strafe | PostShot,
  who: 'He' | 'It',
  gun?: (place: number) => string,
): Line {
  return shot.throws.flatMap(({ purpose, faces }): Line => {
    const { value, score, hits } = shot;
    if (purpose.for === 'hits')
      return [
        `${who} rolls `,
        { dice: faces },
        `${addedInWords(value)}, making ${decimal(score)}: ${hitsInWords(typeof hits === 'number' ? hits : hits.length)}. `,
      ];
    if (purpose.for === 'crew') return [`The ${purpose.who}’s roll was `, { dice: faces }, '. '];
    if (purpose.for === 'jam')
      return [
        `The ${gun?.(purpose.gun)} rolls `,
        { dice: faces },
        ` and ${'jammed' in shot && shot.jammed[purpose.gun] ? 'jams' : 'does not jam'}. `,
      ];
    const hit = typeof hits === 'number' ? undefined : hits[purpose.hit];
    return [`Hit ${purpose.hit + 1} `, { dice: faces }, `: ${hit ? hitInWords(hit) : ''}. `];
  });
}

/** A crew's burst at any target, with every die. */
export function burstLine(firer: Pilot, target: string, shot: FiredShot | Strafe): Line {
  const gun = (place: number) => gunName(firer.aircraft, shot.station, place);
  const bursts = shot.bursts.flatMap((burst, place) =>
    burst === 'none' ? [] : [`${gun(place)} ${burst}`],
  );
  return [
    { bold: `${crewName(firer, shot.station)} fires at ${target}` },
    ` (${angleInWords(shot)}; ${bursts.join(', ')}). `,
    ...diceOfAttack(shot, 'He', gun),
  ];
}

type Damaging = FiredShot | PostShot;

/** Says so if this is the shot that downs an aircraft or stops its engine. `shots` is the whole turn's, in order. */
export function fateLine({ player }: Pilot, shot: Damaging, shots: readonly Damaging[]): Line {
  const killing = shots.find((each) => each.target === shot.target && downedBy(each.sheet));
  const told =
    killing === shot ||
    (isGliding(shot.sheet) && shot.hits.some(({ location }) => location.part === 'engine'));
  return told ? [{ bold: `${player} ${conditionOf(shot.sheet).words}.` }] : [];
}

/** One shot with every die. `shots` is the whole turn's, in order. */
export function shotLine(
  pilots: readonly Pilot[],
  shot: FiredShot,
  shots: readonly FiredShot[],
): Line {
  const target = pilotAt(pilots, shot.target);
  return [
    ...burstLine(pilotAt(pilots, shot.pilot), target.player, shot),
    ...fateLine(target, shot, shots),
  ];
}
