import { createMemo, For, Show } from 'solid-js';
import type { Key } from '../../tools/damage/spec.ts';
import { TextField } from '../ui/controls.tsx';
import type { DamageTool } from './tool.ts';

/** The firer, the target and the dice have controls that can show a bad value themselves. */
const SHOWN: readonly Key[] = ['firer', 'target', 'dice'];

/** A field for each input that a link got wrong. It stays once mended, so that typing can go on. */
export function Mend(props: { tool: DamageTool }) {
  const bad = createMemo((earlier: readonly Key[]) => {
    const now = props.tool.state().problems.map(({ input }) => input);
    return [...new Set([...earlier, ...now])].filter((input) => !SHOWN.includes(input));
  }, []);
  return (
    <Show when={bad().length > 0}>
      <div class="fields">
        <For each={bad()}>
          {(input) => <TextField label={`The link’s “${input}”`} {...props.tool.bind(input)} />}
        </For>
      </div>
    </Show>
  );
}
