import { createMemo } from 'solid-js';
import { carried, type fight, fightOf } from '../../tools/damage/fight.ts';
import { aimOf } from '../../tools/damage/shot.ts';
import { spec } from '../../tools/damage/spec.ts';
import type { PlayingAt } from '../ui/game.ts';

/** Adds the shot on show, and what the guns can do next under the rules in force. */
export function withFight(tool: PlayingAt<typeof fight>) {
  const shown = createMemo(() => fightOf(tool.now(), tool.book()));
  const nextAim = createMemo(() =>
    aimOf(tool.rules(), spec.parse(carried(tool.now(), tool.book()).inputs, tool.rules())),
  );
  const shot = () => shown().shot;
  return { ...tool, shown, shot, nextAim, canFire: () => Boolean(shot() && nextAim()?.fires) };
}

export type DamageTool = ReturnType<typeof withFight>;
