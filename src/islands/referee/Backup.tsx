import { Show } from 'solid-js';
import { turnsPlayed } from '../../engine/referee/game.ts';
import type { OpenDesk } from './desk.ts';

/** Offers a file when a turn ends. It keeps its place once taken up, so that nothing moves. */
export function Backup(props: { desk: OpenDesk }) {
  const played = () => turnsPlayed(props.desk.game());
  const due = () => (props.desk.exported()?.played ?? 0) !== played();
  const between = () => ['orders', 'over'].includes(props.desk.state().phase);
  return (
    <Show when={played() > 0 && between() && !props.desk.isPast()}>
      <p class="backup screen-only" classList={{ due: due() }}>
        <button type="button" onClick={() => props.desk.export()}>
          Save a backup
        </button>
        <span class="hint" role="status">
          Turn {played()} is {due() ? 'not ' : ''}backed up. Safari clears a site’s games after a
          week without a visit.
        </span>
      </p>
    </Show>
  );
}
