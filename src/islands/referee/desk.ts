import { batch, createMemo, createSignal } from 'solid-js';
import type { GameEvent, PilotId } from '../../engine/referee/events.ts';
import { timeline } from '../../engine/referee/fold.ts';
import { type Game, record, redo, reviseSetUp, undo } from '../../engine/referee/game.ts';
import { formatPost, type Post } from '../../engine/referee/post.ts';
import { SETTING_UP } from '../../engine/referee/state.ts';
import { copy } from '../../scripts/copy.ts';
import type { Citations } from '../ui/Cite.tsx';
import { createSavedGame, type Opening } from './saving.ts';

export type Desk = ReturnType<typeof createDesk>;

/** One open game, and all that the referee can do to it. */
export function createDesk(opening: Opening, citations: Citations) {
  const saved = createSavedGame(opening);
  const { game } = saved;
  const states = createMemo(() => timeline(game()));
  const [lookingAt, lookAt] = createSignal<number>();
  const [selected, select] = createSignal<PilotId>();
  const [messages, setMessages] = createSignal(opening.messages ?? '');
  const [setUps, setSetUps] = createSignal<readonly { game: Game; edit?: string }[]>([]);

  /** How many events lie behind what is on show. */
  const moment = () => Math.min(lookingAt() ?? Infinity, game().cursor);
  const state = createMemo(() => states()[moment()] ?? SETTING_UP);

  const change = (next: Game) =>
    batch(() => {
      lookAt(undefined);
      saved.save(next);
    });

  /** A run of changes with one `edit`, such as typing in a field, is undone as one. */
  function revise(changes: Parameters<typeof reviseSetUp>[1], edit?: string): void {
    if (!edit || setUps().at(-1)?.edit !== edit) setSetUps([...setUps(), { game: game(), edit }]);
    change(reviseSetUp(game(), changes));
  }

  function stepBack(): void {
    const earlier = setUps().at(-1);
    if (game().cursor > 0 || !earlier) return change(undo(game()));
    setSetUps(setUps().slice(0, -1));
    change({ ...earlier.game, title: game().title });
  }

  return {
    ...saved,
    citations,
    states,
    state,
    moment,
    /** Every state up to the one on show. */
    history: () => states().slice(0, moment() + 1),
    lookAt,
    isPast: () => moment() < game().cursor,
    selected,
    select,
    messages,
    setMessages,
    revise,
    take: (event: GameEvent) => change(record(game(), event)),
    canUndo: () => game().cursor > 0 || setUps().length > 0,
    undo: stepBack,
    redo: () => change(redo(game())),
    copyPost: (post: Post, done: string) => void copy(formatPost(game().forum, post), done),
  };
}
