import { createMemo, Show } from 'solid-js';
import { Answer, Problems } from '../ui/Answer.tsx';
import { createTool, newSeed, type ToolProps } from '../ui/tool.ts';
import { ToolFrame } from '../ui/ToolFrame.tsx';
import { DiceEntry } from './DiceEntry.tsx';
import { Movement } from './Movement.tsx';
import { Rosters } from './Rosters.tsx';
import { spec } from './spec.ts';
import { ThrowGrid } from './ThrowGrid.tsx';
import { turnOf } from './turn.ts';
import { Verdict } from './Verdict.tsx';
import { Working } from './Working.tsx';
import './initiative.css';

export function Initiative(props: ToolProps) {
  const tool = createTool(spec, props);
  const turn = createMemo(() => turnOf(tool.state(), tool.seed(), tool.house()));
  const roll = () => turn() && tool.set({ dice: '', winner: '' }, newSeed());
  return (
    <ToolFrame tool={tool}>
      <div class="initiative tool-columns">
        <div>
          <button
            type="button"
            class="primary roll needs-script"
            aria-disabled={!turn()}
            onClick={roll}
          >
            {tool.seed() ? 'Roll again' : 'Roll for initiative'}
          </button>
          <Answer tool={tool}>
            {(house) => <Verdict state={tool.state()} seed={tool.seed()} house={house()} />}
          </Answer>
          <Problems problems={tool.state().problems} />
          <Show when={turn()}>
            {(turn) => (
              <>
                <DiceEntry tool={tool} turn={turn()} />
                <Working turn={turn()} />
              </>
            )}
          </Show>
          <Rosters tool={tool} />
          <Show when={turn()?.contest}>
            {(contest) => (
              <details class="throws">
                <summary>Every way the dice can fall</summary>
                <ThrowGrid contest={contest()} thrown={turn()?.rounds.at(-1)?.faces} />
              </details>
            )}
          </Show>
        </div>
        <Movement tool={tool} turn={turn()} />
      </div>
    </ToolFrame>
  );
}
