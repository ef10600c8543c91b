import { onMount, Show } from 'solid-js';
import { Problems } from '../../ui/Answer.tsx';
import type { MoveTool } from '../tool.ts';
import { Arrange } from './Arrange.tsx';
import { BoardMap } from './BoardMap.tsx';
import { add } from './edits.ts';
import { Enemy } from './Enemy.tsx';
import { Orders } from './Orders.tsx';
import { createPlanner } from './planner.ts';
import './board.css';

export function Board(props: { tool: MoveTool }) {
  // eslint-disable-next-line solid/reactivity -- a tool lasts as long as its page
  const planner = createPlanner(props.tool);
  onMount(() => {
    const byHand = !props.tool.inputs().board && !props.tool.inputs().me;
    if (byHand) add(planner);
    planner.setArranging(byHand || planner.board().problems.length > 0);
  });
  return (
    <>
      <section class="board tool-columns" aria-label="Planning board">
        <div classList={{ 'in-view': !planner.arranging() }}>
          <BoardMap planner={planner} />
          <Problems problems={planner.board().problems} />
          <Arrange planner={planner} />
        </div>
        <div>
          <Show when={planner.planned()}>
            <Enemy planner={planner} />
            <Orders planner={planner} />
          </Show>
        </div>
      </section>
      <h2>Check a code or a whole flight</h2>
    </>
  );
}
