import { createUniqueId, untrack } from 'solid-js';
import { writeMove } from '../../tools/move/flight.ts';
import type { MoveTool } from './tool.ts';

export function CodeField(props: { tool: MoveTool }) {
  const id = createUniqueId();
  const codes = () => props.tool.state().codes;
  const count = () => codes()?.entries.length ?? 0;
  // A text area, since a one-line field would run a pasted column of codes together.
  return (
    <div class="field code-field">
      <label for={id}>Move code, or a whole flight</label>
      <textarea
        id={id}
        rows="1"
        value={props.tool.inputs().moves}
        placeholder="Type a code"
        aria-invalid={codes()?.slips.length !== 0}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => props.tool.set({ moves: event.currentTarget.value, hex: '' })}
      >
        {untrack(() => props.tool.inputs().moves)}
      </textarea>
      <button
        type="button"
        class="needs-script"
        aria-disabled={count() === 0}
        onClick={() => count() > 0 && writeMove(props.tool, count() - 1)}
      >
        Take back
      </button>
    </div>
  );
}
