import { createMemo, createSignal, Show } from 'solid-js';
import { createPart } from '../ui/part.ts';
import { loaded, loadGround, needsGround } from './ground-part.tsx';
import type { DamageTool } from './tool.ts';

/** One folded line, for those who play the plain dogfight. Once unfolded it stays so. */
export function MoreAttacks(props: { tool: DamageTool }) {
  const [asked, setAsked] = createSignal(false);
  const wanted = createMemo<boolean>((was) => was || asked() || needsGround(props.tool.inputs()));
  const part = createPart(loadGround, wanted, loaded.ground);
  const title = ({ ground, abilities } = props.tool.rules()) =>
    ground ? `Ground war${abilities ? ' and abilities' : ''}` : abilities && 'Abilities';
  return (
    <Show when={wanted() || title()}>
      <details class="more-attacks needs-script" open={wanted()} onToggle={() => setAsked(true)}>
        <summary>{title() ?? 'Attack'}</summary>
        <Show when={wanted() && part()?.Choices} keyed>
          {(Choices) => <Choices tool={props.tool} />}
        </Show>
      </details>
    </Show>
  );
}
