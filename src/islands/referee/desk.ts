import { batch, createMemo, createSignal } from 'solid-js';
import { type Command, decide } from '../../engine/referee/driver.ts';
import type { PilotId } from '../../engine/referee/events.ts';
import { timeline } from '../../engine/referee/fold.ts';
import { type Game, record, redo, reviseSetUp, undo } from '../../engine/referee/game.ts';
import { SETTING_UP } from '../../engine/referee/state.ts';
import { formatPost, type Post } from '../../forum/post.ts';
import { copy } from '../../scripts/copy.ts';
import { toast } from '../../scripts/toast.ts';
import type { HouseChanges } from '../../settings/resolve.ts';
import type { Citations } from '../../tools/tool.ts';
import { createSavedGame, type Opening } from './saving.ts';

/** A house rule that a game may be set up with. */
export interface Offered extends HouseChanges {
  readonly title: string;
  readonly excludes: readonly string[];
}

export type Desk = ReturnType<typeof createDesk>;

/** One open game, and all that the referee can do to it. */
export function createDesk(opening: Opening, citations: Citations, houseRules: readonly Offered[]) {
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

  function command(asked: Command): void {
    const event = decide(game().rules, states().at(-1) ?? SETTING_UP, asked);
    if (event.ok) change(record(game(), event.value));
    else toast(`Rule ${citations[event.problem]} does not allow that now.`);
  }

  function stepBack(): void {
    const earlier = setUps().at(-1);
    if (game().cursor > 0 || !earlier) return change(undo(game()));
    setSetUps(setUps().slice(0, -1));
    change({ ...earlier.game, title: game().title });
  }

  return {
    ...saved,
    site: { origin: location.origin, citations },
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
    houseRules,
    command,
    canUndo: () => game().cursor > 0 || setUps().length > 0,
    undo: stepBack,
    redo: () => change(redo(game())),
    copyPost: (post: Post, done: string) => void copy(formatPost(game().forum, post), done),
  };
}
