import type { DogfightRules } from '../dogfight/rules.ts';
import type { SignUp } from './sign-up.ts';

/** How many abilities a pilot may have as a mission begins. */
export function abilitiesEarned(
  { abilities }: DogfightRules,
  { career, survived }: Pick<SignUp, 'career' | 'survived'>,
): number {
  if (!abilities) return 0;
  const proven = !career.novice && (survived || career.xp > 0 || career.victories > 0);
  return Math.min(
    abilities.list.length,
    Number(proven) + abilities.earnedAt.filter((xp) => career.xp >= xp).length,
  );
}
