import { For, untrack } from 'solid-js';
import type { PlayedTurn } from '../../engine/air-support/play.ts';
import type { Citations } from '../../tools/tool.ts';
import { CitationsContext } from '../ui/Cite.tsx';
import { TurnLog } from './TurnLog.tsx';
import '../ui/ui.css';

/** The simulator's log, as a worked example in the rulebook. */
export function WorkedTurns(props: {
  turns: readonly PlayedTurn[];
  citations: Citations;
  from?: number;
}) {
  return (
    <CitationsContext.Provider value={untrack(() => props.citations)}>
      <For each={props.turns}>{(turn) => <TurnLog turn={turn} from={props.from} />}</For>
    </CitationsContext.Provider>
  );
}
