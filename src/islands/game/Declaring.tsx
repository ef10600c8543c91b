import { createMemo, createSignal, Index, Show } from 'solid-js';
import { crews } from '../../engine/referee/combat.ts';
import type { Declaration } from '../../engine/referee/events.ts';
import type { Pilot } from '../../engine/referee/pilot.ts';
import type { State } from '../../engine/referee/state.ts';
import { fireSlip } from '../../forum/slips.ts';
import { copy } from '../../scripts/copy.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { CrewCard } from '../mission/CrewCard.tsx';

/** A player's shots, and the declaration to send. */
export function Declaring(props: { state: State; me: Pilot }) {
  const rules = useDogfight();
  const [declared, setDeclared] = createSignal<readonly Declaration[]>([]);
  const mine = createMemo(() =>
    crews(rules(), { ...props.state, declared: declared() }).filter(
      ({ pilot }) => pilot === props.me,
    ),
  );
  const slip = () =>
    mine()
      .map((crew) => fireSlip(crew, props.state.turn))
      .join('\n');
  const declare = (word: Declaration) =>
    setDeclared([word, ...declared().filter(({ station }) => station !== word.station)]);

  return (
    <Show
      when={mine()[0]}
      fallback={<p>You have no shot this turn, so there is nothing to send.</p>}
    >
      <div class="board declaring">
        <ul class="rows" aria-label="Your shots">
          <Index each={mine()}>{(crew) => <CrewCard crew={crew()} onDeclare={declare} />}</Index>
        </ul>
        <p class="send">
          <output aria-label="Your declaration">{slip()}</output>
          <button
            type="button"
            class="primary"
            onClick={() => void copy(slip(), 'Declaration copied. Send it to the referee.')}
          >
            Copy declaration
          </button>
        </p>
      </div>
    </Show>
  );
}
