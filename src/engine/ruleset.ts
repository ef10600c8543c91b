export const GAMES = ['dogfight', 'initiative', 'air-support'] as const;
export type GameId = (typeof GAMES)[number];

/** What has settings: each game, and a club's own figures and tables. */
export const RULESETS = [...GAMES, 'club'] as const;
export type RulesetId = (typeof RULESETS)[number];

export type SettingValue = number | boolean | string | readonly number[];

/** A new value for one setting. */
export interface Change {
  /** As in an address: `air-support.inches.wave-off`. */
  readonly key: string;
  /** Where it stands in the game's tables. */
  readonly path: readonly (string | number)[];
  readonly value: SettingValue;
  readonly standard: SettingValue;
  /** The rules that state it. */
  readonly rules: readonly string[];
  /** The house rule that makes it; none if it is the reader's own. */
  readonly by?: { readonly id: string; readonly title: string };
}

/** A reader's rules as an address gives them: house rules by id, and the text of `set`. */
export interface Chosen {
  readonly house: readonly string[];
  readonly set: string;
}

export const STANDARD: Chosen = { house: [], set: '' };

/** A game's tables as they are in force, and who changed what. */
export type Ruleset<Tables = unknown> = Tables & {
  readonly game: RulesetId;
  readonly changes: readonly Change[];
  readonly chosen: Chosen;
  /** Its book is not published, so it has no tables at all. */
  readonly missing?: true;
};
