import { Show } from 'solid-js';
import type { Playing } from './game.ts';

/** A button that throws dice or moves a game on ignores the second half of a double tap. */
export const isFirstTap = (event: MouseEvent): boolean => event.detail < 2;

export function Undo(props: { game: Playing }) {
  return (
    <button
      type="button"
      aria-disabled={!props.game.lastStep()}
      title={props.game.lastStep() && `Take back ${props.game.lastStep()?.did}`}
      onClick={(event) => props.game.undo(event.currentTarget)}
    >
      Undo
    </button>
  );
}

/** It stays while the player tries other things, so that nothing moves under his finger. */
export function Resume(props: { game: Playing }) {
  return (
    <Show when={props.game.offered()}>
      <p class="resume">
        <span>You left a game after {props.game.offered()}.</span>
        <button type="button" onClick={() => props.game.resume()}>
          Resume
        </button>
      </p>
    </Show>
  );
}

export function RulesChanged(props: { game: Playing }) {
  return (
    <Show when={props.game.rulesChanged()}>
      <p class="hint">The rules have changed, but dice already thrown stand as they fell.</p>
    </Show>
  );
}
