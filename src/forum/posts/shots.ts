import { mean } from '../../engine/dice/distribution.ts';
import { downedBy, isGliding } from '../../engine/dogfight/damage.ts';
import type { Trigger } from '../../engine/dogfight/guns.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import { shotOdds } from '../../engine/dogfight/shot-odds.ts';
import { type Aimed, attackOf } from '../../engine/referee/combat.ts';
import type { FiredShot } from '../../engine/referee/events.ts';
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
  const odds = shotOdds(rules, attackOf(firer, shot, bursts), shot.target.sheet);
  const jam = odds.jam > 0 ? `, ${percent(odds.jam)} to jam` : '';
  return `attack value ${signed(odds.value)}, ${decimal(mean(odds.hits), 1)} hits on average, ${percent(odds.down)} to down him${jam}`;
}

/** One shot with every die. `shots` is the whole turn's, in order. */
export function shotLine(
  pilots: readonly Pilot[],
  shot: FiredShot,
  shots: readonly FiredShot[],
): Line {
  const [firer, target] = [pilotAt(pilots, shot.pilot), pilotAt(pilots, shot.target)];
  const gun = (place: number) => gunName(firer.aircraft, shot.station, place);
  const bursts = shot.bursts.flatMap((burst, place) =>
    burst === 'none' ? [] : [`${gun(place)} ${burst}`],
  );

  const dice = shot.throws.flatMap(({ purpose, faces }): Line => {
    if (purpose.for === 'hits')
      return [
        'He rolls ',
        { dice: faces },
        ` and ${shot.value < 0 ? 'takes off' : 'adds'} ${Math.abs(shot.value)}, making ${decimal(shot.score)}: ${hitsInWords(shot.hits.length)}. `,
      ];
    if (purpose.for === 'crew') return [`The ${purpose.who}’s roll was `, { dice: faces }, '. '];
    if (purpose.for === 'jam')
      return [
        `The ${gun(purpose.gun)} rolls `,
        { dice: faces },
        ` and ${shot.jammed[purpose.gun] ? 'jams' : 'does not jam'}. `,
      ];
    const hit = shot.hits[purpose.hit];
    return [`Hit ${purpose.hit + 1} `, { dice: faces }, `: ${hit ? hitInWords(hit) : ''}. `];
  });

  const killing = shots.find((each) => each.target === shot.target && downedBy(each.sheet));
  const told =
    killing === shot ||
    (isGliding(shot.sheet) && shot.hits.some(({ location }) => location.part === 'engine'));
  return [
    { bold: `${crewName(firer, shot.station)} fires at ${target.player}` },
    ` (${angleInWords(shot)}; ${bursts.join(', ')}). `,
    ...dice,
    ...(told ? [{ bold: `${target.player} ${conditionOf(shot.sheet).words}.` }] : []),
  ];
}
