import { For, untrack } from 'solid-js';
import type { PlayedTurn } from '../../engine/air-support/play.ts';
import { STANDARD } from '../../engine/house.ts';
import { type Citations, CitationsContext } from '../ui/Cite.tsx';
import { TurnLog } from './TurnLog.tsx';
import '../ui/ui.css';

/** The simulator's log, as a worked example in the rulebook. */
export function WorkedTurns(props: {
  turns: readonly PlayedTurn[];
  rules: Citations;
  from?: number;
}) {
  return (
    <CitationsContext.Provider value={untrack(() => props.rules)}>
      <For each={props.turns}>
        {(turn) => <TurnLog turn={turn} house={STANDARD} from={props.from} />}
      </For>
    </CitationsContext.Provider>
  );
}
