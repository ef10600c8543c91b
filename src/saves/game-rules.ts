import type { DogfightRules } from '../engine/dogfight/rules.ts';
import type { Change } from '../engine/ruleset.ts';
import { changeTo, settingsOf } from '../settings/catalogue.ts';
import { dogfightSchema } from '../settings/dogfight.ts';
import { isValueOf } from '../settings/kinds.ts';
import { resolveWithinLimits } from '../settings/limits.ts';
import { formatSet } from '../settings/resolve.ts';

type KeptChange = Pick<Change, 'key' | 'by'> & { readonly value: unknown };

/**
 * A game's rules: its own tables with these changes, less any that they have no place for. Changes
 * go by key, since the tables may be another edition's or another club's.
 */
export function gameRules(standard: DogfightRules, kept: readonly KeptChange[]): DogfightRules {
  const settings = kept.length > 0 ? settingsOf(dogfightSchema, standard) : [];
  const changes = kept.flatMap(({ key, value, by }) => {
    const setting = settings.find((each) => each.key === key);
    return setting && isValueOf(setting, value) ? changeTo(setting, value, by) : [];
  });
  const { rules } = resolveWithinLimits(dogfightSchema, standard, [], changes);
  const house = [...new Set(rules.changes.flatMap(({ by }) => by?.id ?? []))];
  return { ...rules, chosen: { house, set: formatSet(rules.changes.filter(({ by }) => !by)) } };
}
