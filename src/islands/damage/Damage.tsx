import { Show } from 'solid-js';
import { spec } from '../../tools/damage/spec.ts';
import { DOGFIGHT } from '../dogfight/rules.ts';
import { Answer, Problems } from '../ui/Answer.tsx';
import { createTool, type ToolProps } from '../ui/tool.ts';
import { ToolFrame } from '../ui/ToolFrame.tsx';
import { createFight } from './fight.ts';
import { Mend } from './Mend.tsx';
import { FirerRecord, TargetRecord } from './Records.tsx';
import { DiceEntry, RollButtons } from './Rolling.tsx';
import { SetUp } from './SetUp.tsx';
import { Outcome, Throws } from './Throws.tsx';
import { Verdict } from './Verdict.tsx';
import { Working } from './Working.tsx';
import './damage.css';

export function Damage(props: ToolProps) {
  const tool = createTool(spec, DOGFIGHT, props);
  const fight = createFight(tool);
  // A roll that came in a link is the answer; one made here belongs by the button that made it.
  const outcomeLeads = () => Boolean(props.compare) || fight.untouched();
  return (
    <ToolFrame tool={tool}>
      <div class="tool-columns">
        <div>
          <Answer tool={tool}>
            {(state) => <Verdict state={state()} seed={tool.seed()} withOutcome={outcomeLeads()} />}
          </Answer>
          <Problems problems={tool.state().problems} />
          <Mend tool={tool} />
          <SetUp fight={fight} />
          <RollButtons fight={fight} />
          <DiceEntry fight={fight} />
          <div aria-live="polite">
            <Show when={!fight.untouched() && fight.shot()}>
              {(shot) => <Outcome shot={shot()} />}
            </Show>
          </div>
          <Show when={fight.shot()}>{(shot) => <Throws shot={shot()} />}</Show>
        </div>
        <div>
          <Show when={fight.targetRecord()}>
            {(record) => <TargetRecord fight={fight} {...record()} />}
          </Show>
          <Show when={fight.firerRecord()}>
            {(record) => <FirerRecord fight={fight} {...record()} />}
          </Show>
        </div>
      </div>
      <Show when={fight.shot()}>
        {(shot) => <Working shot={shot()} showTables={Boolean(props.ownPage)} />}
      </Show>
    </ToolFrame>
  );
}
