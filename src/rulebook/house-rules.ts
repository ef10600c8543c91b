import { ContentMistake } from '../data/mistake.ts';
import { checked } from '../data/read.ts';
import { amendSchema, houseRuleSchema } from './schemas.ts';
import { byOrder, frontmatterOf, idFromName, placeOf, tagsNamed } from './source.ts';
import type { Targets } from './targets.ts';
import type { HouseRule, Source } from './types.ts';

export function readHouseRules(sources: readonly Source[], targets: Targets): HouseRule[] {
  const drafts = sources.map((source) => ({
    ...frontmatterOf(source, houseRuleSchema),
    id: idFromName(source.file),
    source,
  }));

  const houseRules = drafts.sort(byOrder).map((draft) => {
    const { id, source } = draft;
    const amended = tagsNamed(source, 'Amend').map((tag) => {
      const place = placeOf(source, tag);
      const { rule, adds = false } = checked(place, amendSchema, tag.attributes);
      return { rule: targets.rule(rule, place), adds };
    });
    const [first] = amended;
    if (!first) {
      throw new ContentMistake(
        source.file,
        'it amends no rule.',
        'Put its wording in <Amend rule="…"> … </Amend>.',
      );
    }
    const houseRule: HouseRule = {
      ...draft,
      kind: 'house-rule',
      path: `/house-rules/${id}/`,
      book: first.rule.book,
      was: [],
      excludes: new Set(draft.excludes),
      amendments: [],
      citedBy: new Set(),
    };
    for (const { rule, adds } of amended) {
      if (houseRule.amendments.some((earlier) => earlier.rule === rule)) {
        throw new ContentMistake(
          source.file,
          `it amends "${rule.id}" twice.`,
          'Join the two in one <Amend>.',
        );
      }
      const amendment = { houseRule, rule, adds };
      houseRule.amendments.push(amendment);
      rule.amendments.push(amendment);
    }
    targets.add(houseRule, source.file);
    return houseRule;
  });

  // Exclusion is mutual, whichever file declares it.
  for (const { id, excludes, source } of houseRules) {
    for (const other of excludes) {
      const rival = houseRules.find((houseRule) => houseRule.id === other && other !== id);
      if (!rival) {
        throw new ContentMistake(
          source.file,
          `it excludes "${other}", which is not another house rule.`,
          'Use the name of a file in content/house-rules, without ".mdx".',
        );
      }
      rival.excludes.add(id);
    }
  }
  return houseRules;
}
