// The studies are fetched apart: together they are over the workshop's budget.
import type { RulesetId } from '../../engine/ruleset.ts';
import { standard } from '../../settings/site.ts';
import { gamesIn } from '../../settings/variant.ts';
import { AIR_SUPPORT_STUDY } from './air-support.ts';
import type { Study } from './study.ts';

/** The published games, and then the club's own figures if it has any. */
export const STUDIED: readonly RulesetId[] = [
  ...gamesIn(standard),
  ...(standard.club.settings[0] ? (['club'] as const) : []),
];

/** The workshop opens on this one, so it is always at hand. */
export const FIRST_STUDY = { game: 'air-support', study: AIR_SUPPORT_STUDY } as const;

export async function studyOf(game: RulesetId): Promise<Study> {
  if (game === 'dogfight') return (await import('./dogfight.ts')).DOGFIGHT_STUDY;
  if (game === 'initiative') return (await import('./initiative.ts')).INITIATIVE_STUDY;
  if (game === 'club') return (await import('./club.ts')).clubStudy(standard.club);
  return AIR_SUPPORT_STUDY;
}
