import { Show } from 'solid-js';
import type { State } from '../../engine/referee/state.ts';
import { goalInBrief } from '../../solo/objective.ts';
import { useDogfight } from '../dogfight/rules.ts';

/** The goal, and how far along it is. */
export function Objective(props: { state: State }) {
  const rules = useDogfight();
  return (
    <Show when={goalInBrief(rules(), props.state)}>
      {(goal) => (
        <p class="objective">
          <b>{goal().task}</b> <span>{goal().tally}</span>
        </p>
      )}
    </Show>
  );
}
