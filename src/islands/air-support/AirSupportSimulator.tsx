import { Show } from 'solid-js';
import { airSupport } from '../../tools/air-support/game.ts';
import { Choice } from '../ui/controls.tsx';
import { createGame } from '../ui/game.ts';
import { Resume } from '../ui/GameControls.tsx';
import type { ToolProps } from '../ui/tool.ts';
import { ToolFrame } from '../ui/ToolFrame.tsx';
import { Odds, type Part } from './Odds.tsx';
import { PlayMode } from './PlayMode.tsx';
import { AIR_SUPPORT } from './rules.ts';
import './air-support.css';

const MODES = [
  { value: 'odds', label: 'Odds' },
  { value: 'play', label: 'Play' },
];

export function AirSupportSimulator(props: ToolProps & { open?: Part }) {
  const tool = createGame(airSupport, AIR_SUPPORT, props);
  return (
    <ToolFrame tool={tool}>
      <Resume game={tool} />
      <div class="air-mode">
        <Choice
          label="See the odds, or play turn by turn"
          options={MODES}
          {...tool.bind('mode')}
          value={tool.state().mode}
        />
      </div>
      <Show when={tool.state().mode === 'play'} fallback={<Odds tool={tool} open={props.open} />}>
        <PlayMode tool={tool} />
      </Show>
    </ToolFrame>
  );
}
