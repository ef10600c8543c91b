import { total } from '../../../engine/dice/rolling.ts';
import { attackValue } from '../../../engine/dogfight/attack.ts';
import type { DogfightRules } from '../../../engine/dogfight/rules.ts';
import { bombingValue, boxesBombed } from '../../../engine/missions/bombing.ts';
import { capitalised } from '../../../words.ts';
import { bombingFactorInWords, boxesCounted } from '../../dogfight/mission-words.ts';
import {
  conditionOf,
  factorInWords,
  hitsInWords,
  jamsInWords,
  purposeInWords,
} from '../../dogfight/shot-words.ts';
import { sumInWords, throwInWords } from '../throw-words.ts';
import type { Raid } from './raid.ts';

export const NOUNS = { strafe: 'burst', bomb: 'run', 'ground-fire': 'shot' } as const;

export function factorsOf(rules: DogfightRules, raid: Raid) {
  if (raid.kind === 'ground-fire') {
    const where = raid.range ? `at range ${raid.range}` : 'in its own hex';
    const words = `${capitalised(raid.piece.name)}, ${where}`;
    return [{ words, value: raid.odds.value, rule: 'ground-fire' }];
  }
  if (raid.kind === 'bomb')
    return bombingValue(rules, raid.run).factors.map((factor) => ({
      ...factor,
      words: bombingFactorInWords(factor, raid.run),
    }));
  const { factors, burst } = attackValue(rules, raid.attack);
  return factors.map((factor) => ({
    ...factor,
    words:
      factor.factor === 'along' ? 'Along its length' : factorInWords(factor, raid.attack, burst),
  }));
}

export function throwsOf(rules: DogfightRules, raid: Raid) {
  if (raid.kind === 'bomb')
    return (raid.rolled?.throws ?? []).map(({ purpose, faces }) => {
      const hits = hitsInWords(boxesBombed(rules, total(faces) + raid.odds.value));
      const words = `Load ${purpose.load + 1}, ${sumInWords(total(faces), raid.odds.value)}: ${hits}`;
      return { faces, words, rule: 'bombing-roll' };
    });
  const shot = raid.kind === 'strafe' ? { attack: raid.attack, odds: raid.odds } : raid;
  return (raid.rolled?.throws ?? []).map((thrown) => ({
    faces: thrown.faces,
    ...throwInWords(rules, thrown, shot),
  }));
}

/** Completes "Tap the first die for …". */
export function wantedInWords(raid: Raid): string | undefined {
  if (!raid.rolled || raid.rolled.done) return undefined;
  const { purpose } = raid.rolled.wanted;
  return purpose.for === 'load'
    ? `load ${purpose.load + 1}`
    : purposeInWords(purpose, raid.kind === 'strafe' ? raid.attack : undefined);
}

interface Result {
  readonly hits: number;
  readonly on: string;
  /** Completes "The column …". */
  readonly fate: string;
  readonly rule?: string;
  readonly jams?: string;
}

/** What the dice did, once they are all in. */
export function resultOf(raid: Raid): Result | undefined {
  if (!raid.outcome) return undefined;
  if (raid.kind === 'ground-fire') {
    const { words: fate, rule } = conditionOf(raid.outcome.sheet);
    return { hits: raid.outcome.hits.length, on: raid.target.name, fate, rule };
  }
  const { boxes } = raid.outcome;
  const fate = boxes ? `has ${boxesCounted(boxes)} left` : 'is destroyed';
  const struck = { on: raid.piece.name, fate };
  if (raid.kind === 'bomb')
    return { ...struck, hits: total(raid.outcome.hits), rule: 'bombing-roll' };
  const jams = jamsInWords(raid.outcome, raid.attack);
  return { ...struck, hits: raid.outcome.hits, rule: 'strafing-run', jams };
}
