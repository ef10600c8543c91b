// The studies are fetched apart: together they are over the workshop's budget.
import type { GameId } from '../../engine/ruleset.ts';
import { AIR_SUPPORT_STUDY } from './air-support.ts';
import type { Study } from './study.ts';

/** The workshop opens on this one, so it is always at hand. */
export const FIRST_STUDY = { game: 'air-support', study: AIR_SUPPORT_STUDY } as const;

export async function studyOf(game: GameId): Promise<Study> {
  if (game === 'dogfight') return (await import('./dogfight.ts')).DOGFIGHT_STUDY;
  if (game === 'initiative') return (await import('./initiative.ts')).INITIATIVE_STUDY;
  return AIR_SUPPORT_STUDY;
}
