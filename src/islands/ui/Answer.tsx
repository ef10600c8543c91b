import { type Accessor, For, type JSX, Show } from 'solid-js';
import { type House, STANDARD } from '../../engine/house.ts';
import type { Problem } from './inputs.ts';
import type { Framed } from './tool.ts';

/** The answer in a sentence. On a house rule's page it is given twice, standard beside house. */
export function Answer(props: { tool: Framed; children: (house: Accessor<House>) => JSX.Element }) {
  return (
    <div class="answers" aria-live="polite">
      <Show when={props.tool.props.compare}>
        <div class="answer" data-under="standard">
          <p class="label">Standard</p>
          {props.children(() => STANDARD)}
        </div>
      </Show>
      <div class="answer" data-under="house">
        <Show when={props.tool.props.compare}>
          <p class="label">House rule</p>
        </Show>
        {props.children(props.tool.house)}
      </div>
    </div>
  );
}

type Value = string | number | readonly (string | number)[];

/** A named result with its unrounded value. Keep it visible, with words in it even when it is empty. */
export function Result(props: { name: string; value: Value; children: JSX.Element }) {
  return (
    <span data-result={props.name} data-value={String(props.value)}>
      {props.children}
    </span>
  );
}

export function Problems(props: { problems: readonly Pick<Problem, 'message'>[] }) {
  return (
    <Show when={props.problems.length > 0}>
      <div class="problems" role="alert">
        <For each={props.problems.map(({ message }) => message)}>
          {(message) => <p>{message}</p>}
        </For>
      </div>
    </Show>
  );
}
