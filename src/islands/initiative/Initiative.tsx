import { createMemo, Show } from 'solid-js';
import { isPlaced } from '../../engine/initiative/model.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { withAllPlaced } from '../../tools/initiative/edits.ts';
import { spec } from '../../tools/initiative/spec.ts';
import { turnOf } from '../../tools/initiative/turn.ts';
import { Answer, Problems } from '../ui/Answer.tsx';
import { createTool, type ToolProps } from '../ui/tool.ts';
import { ToolFrame } from '../ui/ToolFrame.tsx';
import { DiceEntry } from './DiceEntry.tsx';
import { Movement } from './Movement.tsx';
import { Rosters } from './Rosters.tsx';
import { INITIATIVE } from './rules.ts';
import { ThrowGrid } from './ThrowGrid.tsx';
import { Verdict } from './Verdict.tsx';
import { Working } from './Working.tsx';
import './initiative.css';

export function Initiative(props: ToolProps) {
  const tool = createTool(spec, INITIATIVE, props);
  const turn = createMemo(() => turnOf(tool.rules(), tool.state(), tool.seed()));
  const roll = () => tool.set({ dice: '', winner: '' }, newSeed());
  let root: HTMLDivElement | undefined;
  function placeAll(): void {
    tool.set(withAllPlaced(tool.rules(), tool.state()));
    root?.querySelector<SVGElement>('.piece')?.focus();
  }
  return (
    <ToolFrame tool={tool}>
      <div class="initiative tool-columns" ref={(element) => (root = element)}>
        <div>
          <button type="button" class="primary roll needs-script" disabled={!turn()} onClick={roll}>
            {tool.seed() ? 'Roll again' : 'Roll for initiative'}
          </button>
          {/* Above the answer, whose changing height would move the pad between two taps. */}
          <Show when={turn()}>{(turn) => <DiceEntry tool={tool} turn={turn()} />}</Show>
          <Answer tool={tool}>{(state) => <Verdict state={state()} seed={tool.seed()} />}</Answer>
          <Problems problems={tool.state().problems} />
        </div>
        <Movement tool={tool} turn={turn()} />
        <div>
          <Show when={turn()}>{(turn) => <Working turn={turn()} />}</Show>
          <Rosters tool={tool} />
          <Show when={turn()?.method === 'edge' && !turn()?.aircraft.every(isPlaced)}>
            <p class="row how needs-script">
              <button type="button" onClick={placeAll}>
                Place the aircraft on a table
              </button>
              <span class="hint">Optional: it gives the order of movement.</span>
            </p>
          </Show>
          <Show when={turn()?.contest}>
            {(contest) => (
              <details class="throws">
                <summary>Every way the dice can fall</summary>
                <ThrowGrid contest={contest()} thrown={turn()?.rounds.at(-1)?.faces} />
              </details>
            )}
          </Show>
        </div>
      </div>
    </ToolFrame>
  );
}
