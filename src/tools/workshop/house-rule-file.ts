import { type Change, GAMES, type GameId, RULESETS } from '../../engine/ruleset.ts';
import { settingNamed } from '../../settings/site.ts';
import type { RulesByGame } from '../../settings/variant.ts';
import { changeInWords, valueInWords } from '../../settings/words.ts';

const CALCULATORS: Readonly<Record<GameId, string>> = {
  dogfight: 'DamageRoller',
  initiative: 'InitiativeCalculator',
  'air-support': 'AirSupportSimulator',
};

const calculatorFor = (game: GameId, changes: readonly Change[]): string => {
  if (changes.every(({ key }) => key.startsWith('dogfight.moves.'))) return 'MoveValidator';
  return CALCULATORS[game];
};

/** No rule's id begins with `our-`, so the name cannot take one. */
export function fileNameFor(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/['’\p{M}]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['variant'];
  return `${(words[0] === 'our' && words[1] ? words : ['our', ...words]).join('-')}.mdx`;
}

/** A club may have any mark in the name of an aircraft. */
const asText = (words: string): string => words.replace(/[\\<{}*_`[\]&]/g, '\\$&');

/** Everything in which a variant differs from the standard rules, as a file for content/house-rules. */
export function houseRuleFile(title: string, rules: RulesByGame): string {
  const games = GAMES.filter((game) => rules[game].changes.length > 0);
  const told = RULESETS.flatMap((game) => rules[game].changes).flatMap(({ key, value }) => {
    const setting = settingNamed(key);
    return setting ? { setting, value } : [];
  });
  const briefly = told
    .slice(0, 3)
    .map(({ setting, value }) => `${setting.label}: ${valueInWords(setting, value)}.`);
  const tables = Object.keys(rules.club.tables).filter((id) =>
    rules.club.changes.some(({ path }) => path[1] === id),
  );
  const shown = [
    ...games.map((game) => `<${calculatorFor(game, rules[game].changes)} compare />`),
    ...tables.map((id) => `<DiceTable of="${id}" />`),
  ];
  // JSON is YAML too, and takes any title.
  return `---
title: ${JSON.stringify(title.trim() || 'Our variant')}
summary: ${JSON.stringify([...briefly, ...(told.length > 3 ? ['And more.'] : [])].join(' '))}
mark: ruling
set:
${told.map(({ setting, value }) => `  ${setting.key}: ${JSON.stringify(value)}`).join('\n')}
---

## The rule

Play by the book, with these changes.

${told.map(({ setting, value }) => `- ${asText(changeInWords(setting, value))}.`).join('\n')}
${shown[0] ? `\n## What it changes\n\n${shown.join('\n\n')}\n` : ''}`;
}
