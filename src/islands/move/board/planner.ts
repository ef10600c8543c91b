import { createEffect, createMemo, createSignal } from 'solid-js';
import { enemies } from '../../../engine/dogfight/plane.ts';
import { type Plan, plan } from '../../../engine/dogfight/planning.ts';
import type { Letter, Manoeuvre } from '../../../engine/dogfight/tables.ts';
import { distance } from '../../../engine/hex/hex.ts';
import { formatPosition } from '../../../tools/dogfight/fields.ts';
import { type Entry, readable } from '../../../tools/dogfight/placing.ts';
import { formatBoard, parseBoard } from '../../../tools/move/board.ts';
import type { MoveTool } from '../tool.ts';

/** The inputs, with the validator's own reading of a blank aircraft or start. */
function filledIn({ inputs, state }: MoveTool) {
  const { aircraft, start } = state();
  return {
    ...inputs(),
    aircraft: inputs().aircraft.trim() || (aircraft?.id ?? ''),
    start: inputs().start.trim() || (start ? formatPosition(start) : ''),
  };
}

/** The board and what the pilot makes of it. His order and his letter are secret, so neither is an input. */
export function createPlanner(tool: MoveTool) {
  // Typing a code into the validator must not plan the whole board again.
  const inputs = createMemo(() => ({ ...filledIn(tool), moves: '', hex: '' }), undefined, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const known = createMemo(() => Boolean(tool.state().flyer));
  const board = createMemo(() => parseBoard(tool.rules(), inputs()));
  const planes = createMemo(() => board().planes.map(readable));
  const mine = () => planes()[board().me];

  const [selected, setSelected] = createSignal<number>();
  const [told, setTold] = createSignal<{ enemy: number; letter: Letter }>();
  const [order, setOrder] = createSignal<Manoeuvre>();
  const [arranging, setArranging] = createSignal(false);
  const typed = createMemo(() => tool.state().codes?.moves[0]);
  createEffect(() => setOrder(typed()));

  /** Nearest first. */
  const foes = createMemo(() => {
    const own = mine();
    return planes()
      .flatMap((plane, index) =>
        own && plane && enemies(own, plane)
          ? [{ index, plane, range: distance(own.hex, plane.hex) }]
          : [],
      )
      .sort((a, b) => a.range - b.range);
  });
  const foe = createMemo<ReturnType<typeof foes>[number] | undefined>((before) => {
    const find = (wanted?: number) => foes().find(({ index }) => index === wanted);
    return find(selected()) ?? find(before?.index) ?? foes()[0];
  });

  // The counts wait for a dragged aircraft to pause, so that it keeps up with the finger.
  const [moving, setMoving] = createSignal(false);
  let pause: number | undefined;
  function deferCounts(): void {
    setMoving(true);
    clearTimeout(pause);
    pause = window.setTimeout(() => setMoving(false), 120);
  }

  const planned = createMemo<Plan | undefined>((before) => {
    if (moving()) return before;
    if (board().problems.length > 0 || !known()) return undefined;
    const contenders = planes().flatMap((plane, index) =>
      plane ? [{ ...plane, letter: told()?.enemy === index ? told()?.letter : undefined }] : [],
    );
    return plan(tool.rules(), contenders, board().me);
  });

  const foeIndex = createMemo(() => foe()?.index);

  /** Each of the pilot's moves against the chosen enemy, the most promising first. */
  const rows = createMemo(() =>
    (planned()?.choices ?? [])
      .map(({ option, duels }) => {
        const duel = duels.find(({ enemy }) => enemy === foeIndex());
        const [shots, shotAt] = [duel?.shots.moves.length ?? 0, duel?.shotAt.moves.length ?? 0];
        return { option, duel, shots, shotAt, others: duels.filter((other) => other !== duel) };
      })
      .sort(
        (a, b) =>
          Number(!a.option.plane) - Number(!b.option.plane) ||
          b.shots - b.shotAt - (a.shots - a.shotAt) ||
          b.shots - a.shots,
      ),
  );

  const chosen = createMemo(() => rows().find(({ option }) => option.move === order()));

  return {
    tool,
    rules: tool.rules,
    board,
    planes,
    mine,
    foes,
    foe,
    planned,
    deferCounts,
    rows,
    told,
    setTold,
    setOrder,
    arranging,
    setArranging,
    setSelected,
    selected: () => selected() ?? foe()?.index ?? board().me,
    chosen,
    movesOf: (index = -1) => planned()?.options[index] ?? [],
    name(index: number): string {
      const plane = planes()[index];
      return plane?.label || `${plane?.aircraft.name ?? 'Aircraft'} (${index + 1})`;
    },
    write: (entries: readonly Entry[], me = board().me) => tool.set(formatBoard(entries, me)),
  };
}

export type Planner = ReturnType<typeof createPlanner>;
