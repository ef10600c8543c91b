import { For } from 'solid-js';
import { FACES } from '../../engine/dice/faces.ts';
import { Die } from './Dice.tsx';

/** Takes dice thrown at the table, a tap or a number key for each. */
export function DicePad(props: { prompt: string; onFace: (face: number) => void }) {
  function onKeyDown(event: KeyboardEvent): void {
    if (FACES.includes(+event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
      props.onFace(+event.key);
  }
  return (
    <fieldset class="field dice-pad" onKeyDown={onKeyDown}>
      <legend aria-live="polite">{props.prompt}</legend>
      <div>
        <For each={FACES}>
          {(face) => (
            <button type="button" aria-label={`Enter a ${face}`} onClick={() => props.onFace(face)}>
              <Die face={face} />
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}
