import type { DogfightRules } from '../dogfight/rules.ts';
import type { GameEvent } from './events.ts';
import { across, afterStep, NOTHING_PASTED, type Pasted } from './pasted.ts';
import type { SignUp } from './sign-up.ts';

export const FORUM_FORMATS = ['bbcode', 'markdown', 'text'] as const;
export type ForumFormat = (typeof FORUM_FORMATS)[number];

export interface Game {
  /** A game keeps its own copy of its rules, so that a later edition of the site changes nothing in it. */
  readonly rules: DogfightRules;
  /** The same, before any house rule or setting. */
  readonly standard: DogfightRules;
  readonly title: string;
  /** How its reports and replies are written. */
  readonly forum: ForumFormat;
  readonly seed: string;
  readonly mission: number;
  readonly signUps: readonly SignUp[];
  readonly events: readonly GameEvent[];
  /** How many of the events are in force. The rest have been undone, and can be redone. */
  readonly cursor: number;
  readonly pasted: Pasted;
}

export const newGame = (
  standard: DogfightRules,
  rules: DogfightRules,
  title: string,
  seed: string,
): Game => ({
  title,
  forum: 'bbcode',
  seed,
  mission: 1,
  signUps: [],
  cursor: 0,
  events: [],
  pasted: NOTHING_PASTED,
  rules,
  standard,
});

/** Takes a step, in place of any that were undone. `left` is what it leaves in the paste box. */
export const record = (game: Game, event: GameEvent, left?: string): Game => ({
  ...game,
  events: [...game.events.slice(0, game.cursor), event],
  cursor: game.cursor + 1,
  pasted: afterStep(game.pasted, game.cursor, left),
});

export const undo = (game: Game): Game =>
  game.cursor > 0
    ? { ...game, cursor: game.cursor - 1, pasted: across(game.pasted, game.cursor - 1, 'before') }
    : game;

export const redo = (game: Game): Game =>
  game.cursor < game.events.length
    ? { ...game, cursor: game.cursor + 1, pasted: across(game.pasted, game.cursor, 'after') }
    : game;

export const withPasted = (game: Game, text: string): Game => ({
  ...game,
  pasted: { ...game.pasted, text },
});

/** Changes the set-up. Undone steps belong to the old one, so they go. */
export const reviseSetUp = (
  game: Game,
  changes: Partial<Pick<Game, 'signUps' | 'rules'>>,
): Game => ({
  ...game,
  ...changes,
  events: [],
  cursor: 0,
});
