import type { DogfightTables } from '../dogfight/tables.ts';
import type { ForumFormat } from '../forum.ts';
import type { House } from '../house.ts';
import type { GameEvent } from './events.ts';
import type { SignUp } from './sign-up.ts';

/** A game keeps its own copy of these, so that a later edition of the site changes nothing in it. */
export interface Rules {
  readonly tables: DogfightTables;
  readonly house: House;
}

export interface Game extends Rules {
  readonly title: string;
  /** How its reports and replies are written. */
  readonly forum: ForumFormat;
  readonly seed: string;
  readonly mission: number;
  readonly signUps: readonly SignUp[];
  readonly events: readonly GameEvent[];
  /** How many of the events are in force. The rest have been undone, and can be redone. */
  readonly cursor: number;
}

export const newGame = ({ tables, house }: Rules, title: string, seed: string): Game => ({
  title,
  forum: 'bbcode',
  seed,
  mission: 1,
  house,
  signUps: [],
  cursor: 0,
  events: [],
  tables,
});

/** Takes a step, in place of any that were undone. */
export const record = (game: Game, event: GameEvent): Game => ({
  ...game,
  events: [...game.events.slice(0, game.cursor), event],
  cursor: game.cursor + 1,
});

export const undo = (game: Game): Game => ({ ...game, cursor: Math.max(0, game.cursor - 1) });

export const redo = (game: Game): Game => ({
  ...game,
  cursor: Math.min(game.events.length, game.cursor + 1),
});

/** Changes the set-up. Undone steps belong to the old one, so they go. */
export const reviseSetUp = (
  game: Game,
  changes: Partial<Pick<Game, 'signUps' | 'house'>>,
): Game => ({
  ...game,
  ...changes,
  events: [],
  cursor: 0,
});
