import { For, Index } from 'solid-js';
import { FACES } from '../../engine/dice/faces.ts';

/** Which of the nine places, in reading order, carry a pip. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

const pips = (face: number): string =>
  [...(PIPS[face] ?? '')]
    .map((place) => `M${6 + (+place % 3) * 6} ${6 + Math.floor(+place / 3) * 6}h0`)
    .join('');

function Die(props: { face: number; scores?: boolean }) {
  return (
    <svg
      class="die"
      viewBox="0 0 24 24"
      role="img"
      aria-label={String(props.face)}
      data-face={props.face}
      data-scores={props.scores ? '' : undefined}
    >
      <rect x="0.75" y="0.75" width="22.5" height="22.5" rx="4" />
      <path d={pips(props.face)} />
    </svg>
  );
}

/** Dice as they fell. Those that reach `score` are drawn dark. */
export function Dice(props: { faces: readonly number[]; score?: number }) {
  return (
    <span class="dice">
      <Index each={props.faces}>
        {(face) => <Die face={face()} scores={face() >= (props.score ?? 7)} />}
      </Index>
    </span>
  );
}

/** Takes dice thrown at the table, a tap or a number key for each. */
export function DicePad(props: { prompt: string; onFace: (face: number) => void }) {
  /** A die changes the words above the pad, so the page gives way and the pad stays put. */
  function tap(face: number, button: HTMLElement): void {
    const top = () => button.getBoundingClientRect().top;
    const [was, pad] = [top(), button.closest('fieldset')?.style];
    props.onFace(face);
    if (!button.isConnected) return;
    pad?.removeProperty('--slack');
    scrollBy({ top: top() - was, behavior: 'instant' });
    // At the top of the page there is no more to give.
    pad?.setProperty('--slack', `${was - top()}px`);
  }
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
            <button
              type="button"
              aria-label={`Enter a ${face}`}
              onClick={(event) => tap(face, event.currentTarget)}
            >
              <Die face={face} />
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}
