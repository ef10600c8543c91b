import { type Throw, total } from '../../engine/dice/rolling.ts';
import { jamsOn } from '../../engine/dogfight/abilities.ts';
import { type Attack, hitBand } from '../../engine/dogfight/attack.ts';
import type { Hit, ShotPurpose } from '../../engine/dogfight/roll-shot.ts';
import type { DamageRule, DogfightRules } from '../../engine/dogfight/rules.ts';
import { certainly } from '../../engine/dogfight/tables.ts';
import { decimal } from '../../words.ts';
import {
  fateInWords,
  gunName,
  hitInWords,
  hitsInWords,
  locationInWords,
} from '../dogfight/shot-words.ts';
import type { Dicing } from './shot.ts';

export const totalsFor = (
  shot: Dicing<ShotPurpose, unknown> | undefined,
  purpose: ShotPurpose['for'],
): number[] =>
  (shot?.rolled?.throws ?? [])
    .filter((thrown) => thrown.purpose.for === purpose)
    .map(({ faces }) => total(faces));

export const sumInWords = (rolled: number, value: number): string =>
  `${rolled} ${value < 0 ? '−' : '+'} ${Math.abs(value)} = ${decimal(rolled + value)}`;

/** Ground fire has no `attack`, and so no jams. */
interface Fired {
  readonly attack?: Attack;
  readonly odds: { readonly value: number };
  readonly outcome?: { readonly hits: readonly Hit[] };
}

/** What one throw did. It needs no outcome, so it can follow dice as they are entered. */
export function throwInWords(
  rules: DogfightRules,
  { purpose, faces }: Throw<ShotPurpose>,
  { attack, odds: { value }, outcome }: Fired,
): { words: string; rule: DamageRule } {
  const rolled = total(faces);
  switch (purpose.for) {
    case 'hits': {
      const { hits } = hitBand(rules, rolled + value);
      return { words: `${sumInWords(rolled, value)}: ${hitsInWords(hits)}`, rule: 'counting-hits' };
    }
    case 'location': {
      const row = rules.damage.locations.find(({ roll }) => roll === rolled);
      const hit = outcome?.hits[purpose.hit];
      const effect = hit ? hitInWords(hit) : locationInWords(certainly(row, `location ${rolled}`));
      return {
        words: `Hit ${purpose.hit + 1}, on ${rolled === 8 || rolled === 11 ? 'an' : 'a'} ${rolled}: ${effect.toLowerCase()}`,
        rule: hit?.crew ? 'crew-hits' : (hit?.started ?? 'hit-location'),
      };
    }
    case 'crew': {
      const health = rolled >= rules.damage.crewDiesOn ? 'dead' : 'wounded';
      const fate = fateInWords({ who: purpose.who, health });
      return { words: `A ${rules.damage.crewDiesOn} or more kills, so ${fate}`, rule: 'crew-hits' };
    }
    case 'jam': {
      const { firer, station } = certainly(attack, 'guns');
      const gun = gunName(firer, station, purpose.gun);
      const jams = rolled >= jamsOn(rules, firer) ? 'jams' : 'does not jam';
      return { words: `The ${gun} ${jams}`, rule: 'gun-jams' };
    }
  }
}
