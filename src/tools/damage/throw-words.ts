import { type Throw, total } from '../../engine/dice/rolling.ts';
import { hitBand } from '../../engine/dogfight/attack.ts';
import type { ShotPurpose } from '../../engine/dogfight/roll-shot.ts';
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
import type { Shot } from './shot.ts';

export const totalsFor = (shot: Shot | undefined, purpose: ShotPurpose['for']): number[] =>
  (shot?.rolled?.throws ?? [])
    .filter((thrown) => thrown.purpose.for === purpose)
    .map(({ faces }) => total(faces));

/** What one throw did. It needs no outcome, so it can follow dice as they are entered. */
export function throwInWords(
  rules: DogfightRules,
  { purpose, faces }: Throw<ShotPurpose>,
  { attack, odds: { value }, outcome }: Shot,
): { words: string; rule: DamageRule } {
  const rolled = total(faces);
  switch (purpose.for) {
    case 'hits': {
      const sum = `${rolled} ${value < 0 ? '−' : '+'} ${Math.abs(value)} = ${decimal(rolled + value)}`;
      const { hits } = hitBand(rules, rolled + value);
      return { words: `${sum}: ${hitsInWords(hits)}`, rule: 'counting-hits' };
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
      const gun = gunName(attack.firer, attack.station, purpose.gun);
      const jams = rolled >= rules.guns.jamsOn ? 'jams' : 'does not jam';
      return { words: `The ${gun} ${jams}`, rule: 'gun-jams' };
    }
  }
}
