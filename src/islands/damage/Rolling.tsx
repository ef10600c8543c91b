import { createEffect, Show } from 'solid-js';
import { formatFaces } from '../../engine/dice/faces.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { purposeInWords } from '../../tools/dogfight/shot-words.ts';
import { counted } from '../../words.ts';
import { TextField } from '../ui/controls.tsx';
import { DicePad } from '../ui/Dice.tsx';
import type { Fight } from './fight.ts';

export function RollButtons(props: { fight: Fight }) {
  const done = () => Boolean(props.fight.shot()?.outcome);
  return (
    <p class="shot-buttons needs-script">
      <button
        type="button"
        classList={{ primary: props.fight.canFire() }}
        aria-disabled={!props.fight.canFire()}
        onClick={() => props.fight.canFire() && props.fight.change({ dice: '' }, newSeed())}
      >
        {done() ? 'Roll another' : 'Roll the shot'}
      </button>
      <button
        type="button"
        aria-disabled={!done()}
        onClick={() => done() && props.fight.change({})}
      >
        Next shot
      </button>
      <button
        type="button"
        aria-disabled={!props.fight.canUndo()}
        onClick={() => props.fight.canUndo() && props.fight.undo()}
      >
        Undo
      </button>
    </p>
  );
}

export function DiceEntry(props: { fight: Fight }) {
  const tool = () => props.fight.tool;
  const rolled = () => props.fight.shot()?.rolled;
  const spare = () => (rolled()?.done && rolled()?.spare.length) || 0;
  const unfinished = () => Boolean(tool().inputs().dice) && (!rolled()?.done || spare() > 0);

  function prompt(): string {
    const [shot, now] = [props.fight.shot(), rolled()];
    if (!props.fight.canFire()) return 'There is no shot to roll for';
    if (!shot || !now || now.done) return 'For another shot, tap its first die';
    const which = now.wanted.dice === 1 ? 'the' : now.spare.length ? 'the second' : 'the first';
    return `Tap ${which} die for ${purposeInWords(now.wanted.purpose, shot.attack)}`;
  }

  function add(face: number): void {
    const earlier = rolled()?.done ? [] : (tool().state().dice ?? []);
    if (props.fight.canFire()) props.fight.change({ dice: formatFaces([...earlier, face]) }, '');
  }

  // Typing mends this shot's dice in place, unless they were rolled here.
  const type = (dice: string) =>
    tool().seed() ? props.fight.change({ dice }, '') : tool().set({ dice });

  return (
    <details
      class="shot-entry needs-script"
      ref={(details) => createEffect(() => unfinished() && (details.open = true))}
    >
      <summary>Enter dice thrown at the table</summary>
      <DicePad prompt={prompt()} onFace={add} />
      <TextField
        label="Or type them in order"
        inputMode="numeric"
        {...tool().bind('dice')}
        onChange={type}
      />
      <Show when={spare()}>
        <p class="hint">The shot is over, with {counted(spare(), 'die', 'dice')} not needed.</p>
      </Show>
    </details>
  );
}
