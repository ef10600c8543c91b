import { withBase } from '../../scripts/base.ts';
import type { Desk } from './desk.ts';
import { exportGame } from './files.ts';
import { gameName } from './words/pilots.ts';
import { houseInWords } from './words/report.ts';

export function GameBar(props: { desk: Desk }) {
  const game = () => props.desk.game();
  const canRedo = () => game().cursor < game().events.length;
  return (
    <div class="row game-bar">
      <p>
        <b>{gameName(game())}</b>
        <small>
          {houseInWords(game(), props.desk.citations)}. {props.desk.fault() ? 'Not saved' : 'Saved'}
          .{' '}
          <a class="screen-only" href={withBase('/referee/')}>
            All games
          </a>
        </small>
      </p>
      <div class="row">
        <button
          type="button"
          aria-disabled={!props.desk.canUndo()}
          onClick={() => props.desk.canUndo() && props.desk.undo()}
        >
          Undo
        </button>
        <button
          type="button"
          aria-disabled={!canRedo()}
          onClick={() => canRedo() && props.desk.redo()}
        >
          Redo
        </button>
        <button type="button" onClick={() => exportGame(game())}>
          Export
        </button>
      </div>
    </div>
  );
}
