import { createSignal, Show } from 'solid-js';
import type { Crew } from '../../engine/referee/combat.ts';
import type { Declaration } from '../../engine/referee/events.ts';
import { createPart } from '../ui/part.ts';

/** The desk's full card, for a crew with more than one gun or target to choose among. */
export function GunByGun(props: { crew: Crew; onDeclare: (declaration: Declaration) => void }) {
  const [open, setOpen] = createSignal(false);
  const card = createPart(() => import('../mission/CrewCard.tsx'), open);
  return (
    <Show when={props.crew.bursts[1] ?? props.crew.shots[1]}>
      <details class="gun-by-gun" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Choose target and guns one by one</summary>
        <Show when={open() && card()} keyed>
          {({ CrewCard }) => (
            <ul class="rows">
              <CrewCard crew={props.crew} onDeclare={props.onDeclare} />
            </ul>
          )}
        </Show>
      </details>
    </Show>
  );
}
