import { createMemo, createSignal } from 'solid-js';
import { type Action, rollOn } from '../../engine/air-support/play.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { formatAttack } from '../../tools/air-support/attack-inputs.ts';
import { playOf } from '../../tools/air-support/forecast.ts';
import { formatPlayed } from '../../tools/air-support/played.ts';
import type { AirTool } from './rules.ts';

/** A game in play. All of it lives in the `played` input, so a link or a reload restores it. */
export function createTable(tool: AirTool) {
  const [cleared, setCleared] = createSignal<{ played: string; seed: string }>();
  const current = createMemo(() => playOf(tool.rules(), tool.state()));
  const turn = () => current()?.play.turns.at(-1);
  const played = () => tool.state().actions?.slice(0, current()?.play.played) ?? [];
  const spare = () => turn()?.spare ?? [];
  const finished = () => (spare().length > 0 ? played().slice(0, -1) : played());

  /** A side's attack starts from its last one, since its aircraft and the enemy's guns change little. */
  function lastAttack(actions: readonly Action[]) {
    const turns = playOf(tool.rules(), { ...tool.state(), actions })?.play.turns ?? [];
    const now = turns.at(-1);
    if (now?.halt.wants !== 'attack') return undefined;
    return turns.findLast(({ side, choices }) => side === now.side && choices.attack)?.choices
      .attack;
  }

  function write(actions: readonly Action[], seed?: string, attack = lastAttack(actions)): void {
    tool.set({ played: formatPlayed(actions), ...(attack && formatAttack(attack)) }, seed);
  }

  function roll(): void {
    const [now, seed] = [turn(), tool.seed() || newSeed()];
    if (now) write([...finished(), rollOn(tool.rules(), now, seed)], seed);
  }

  function undo(): void {
    const [last, before] = [played().at(-1), cleared()];
    if (spare().length > 1) write([...finished(), { dice: spare().slice(0, -1) }]);
    else if (last)
      write(played().slice(0, -1), undefined, 'attack' in last ? last.attack : undefined);
    else if (before) {
      tool.set({ played: before.played }, before.seed);
      setCleared(undefined);
    }
  }

  function restart(): void {
    if (tool.inputs().played) setCleared({ played: tool.inputs().played, seed: tool.seed() });
    tool.set({ played: '' }, '');
  }

  return {
    current,
    turn,
    roll,
    undo,
    restart,
    choose: (choice: Action) => write([...played(), choice]),
    enter: (face: number) => write([...finished(), { dice: [...spare(), face] }]),
    canUndo: () => played().length > 0 || cleared() !== undefined,
    misfits: () => (current() ? (tool.state().actions?.length ?? 0) - played().length : 0),
  };
}

export type Table = ReturnType<typeof createTable>;
