import { createMemo, Index, Show, untrack } from 'solid-js';
import { Answer, Problems } from '../ui/Answer.tsx';
import { isAboutAttack } from './AttackFields.tsx';
import { NextMove } from './NextMove.tsx';
import { PoolFields } from './PoolFields.tsx';
import type { AirTool } from './rules.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { Situation } from './Situation.tsx';
import { createTable } from './table.ts';
import { TurnLog } from './TurnLog.tsx';

const MISFIT = {
  message:
    'The dice and choices played so far do not all fit these pools, turns and rules. Change those back to get the whole game again, or play on from here.',
};

export function PlayMode(props: { tool: AirTool }) {
  const table = createTable(untrack(() => props.tool));
  function problems() {
    const besideAttack = table.turn()?.halt.wants === 'attack';
    const shown = props.tool
      .state()
      .problems.filter((problem) => !(besideAttack && isAboutAttack(problem)));
    return table.misfits() > 0 ? [...shown, MISFIT] : shown;
  }
  const started = createMemo(() => props.tool.inputs().played !== '');
  const log = () =>
    table
      .current()
      ?.play.turns.filter((turn) => turn.throws.length > 0)
      .reverse() ?? [];
  return (
    <div class="tool-columns">
      <div>
        <Answer tool={props.tool}>{(state) => <Situation state={state()} />}</Answer>
        <Problems problems={problems()} />
        <NextMove tool={props.tool} table={table} />
      </div>
      <div>
        <Show when={log()[0]}>{(turn) => <TurnLog turn={turn()} />}</Show>
        <Show when={table.current()}>
          {(now) => <Scoreboard game={now().game} play={now().play} />}
        </Show>
        <Show when={log().length > 1}>
          <details class="air-part" open={props.tool.props.ownPage}>
            <summary>Earlier turns</summary>
            <Index each={log().slice(1)}>{(turn) => <TurnLog turn={turn()} />}</Index>
          </details>
        </Show>
        <details class="air-part" open={!started()}>
          <summary>Set up the game</summary>
          <PoolFields tool={props.tool} />
          <p class="air-actions">
            <button type="button" aria-disabled={!started()} onClick={() => table.restart()}>
              Start again
            </button>
          </p>
        </details>
      </div>
    </div>
  );
}
