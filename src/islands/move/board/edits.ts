import { batch } from 'solid-js';
import { type Hex, type Position, sameHex } from '../../../engine/hex/hex.ts';
import { type Entry, entryOf, newcomer, placed } from '../../../tools/dogfight/placing.ts';
import type { Planner } from './planner.ts';

/** Near enough to meet in one turn. */
const NEWCOMER_RANGE = 4;

export const change = (planner: Planner, index: number, entry: Entry): void =>
  planner.write(planner.board().entries.map((old, at) => (at === index ? entry : old)));

export function move(planner: Planner, index: number, to: Position): void {
  planner.deferCounts();
  change(planner, index, placed(planner.board().entries[index] ?? [], to));
}

export const add = (planner: Planner): void =>
  batch(() => {
    const { entries } = planner.board();
    planner.write([
      ...entries,
      entryOf(newcomer(planner.rules(), planner.planes(), planner.mine(), NEWCOMER_RANGE)),
    ]);
    planner.setSelected(entries.length);
  });

export const remove = (planner: Planner): void =>
  batch(() => {
    const { entries, me } = planner.board();
    const gone = planner.selected();
    planner.write(
      entries.filter((_, index) => index !== gone),
      gone < me ? me - 1 : me,
    );
    planner.setSelected(undefined);
    planner.setTold(undefined);
  });

/** Lets one link serve every pilot in a game. */
export const takeOver = (planner: Planner): void =>
  batch(() => {
    planner.write(planner.board().entries, planner.selected());
    planner.setTold(undefined);
    planner.setOrder(undefined);
  });

/** A tap on a hex places an aircraft, or picks the next of the pilot's moves that end there. */
export function pick(planner: Planner, hex: Hex): void {
  if (planner.arranging()) {
    const index = planner.selected();
    return move(planner, index, { hex, facing: planner.planes()[index]?.facing ?? 'N' });
  }
  const there = planner.rows().filter(({ option }) => sameHex(option.end.hex, hex));
  const next = there[(there.findIndex((row) => row === planner.chosen()) + 1) % there.length];
  if (next) planner.setOrder(next.option.move);
}
