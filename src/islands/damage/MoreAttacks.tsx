import { createMemo, createSignal, Show } from 'solid-js';
import { abilityNames } from '../../tools/dogfight/abilities.ts';
import { createPart } from '../ui/part.ts';
import { loaded, loadGround } from './ground-part.tsx';
import type { DamageTool } from './tool.ts';

/** One folded line, for those who play the plain dogfight. Once unfolded it stays so. */
export function MoreAttacks(props: { tool: DamageTool }) {
  const [asked, setAsked] = createSignal(false);
  const wanted = createMemo<boolean>(
    (was) => was || asked() || Boolean(props.tool.inputs().attack),
  );
  const part = createPart(loadGround, wanted, loaded.ground);
  const title = ({ ground, abilities } = props.tool.rules()) =>
    ground ? `Ground war${abilities ? ' and abilities' : ''}` : abilities && 'Abilities';
  return (
    <Show when={wanted() || title()}>
      <details class="more-attacks needs-script" open={wanted()} onToggle={() => setAsked(true)}>
        <summary>
          {title() ?? 'Attack'} <b>{abilityNames(props.tool.state().firer).join(', ')}</b>
        </summary>
        <Show when={wanted() && part()?.Choices} keyed>
          {(Choices) => <Choices tool={props.tool} />}
        </Show>
      </details>
    </Show>
  );
}
