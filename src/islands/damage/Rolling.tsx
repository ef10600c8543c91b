import { createEffect, Show } from 'solid-js';
import { downedBy } from '../../engine/dogfight/damage.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { enterDie, nextShot, rollTheShot, typeDice } from '../../tools/damage/fight.ts';
import { purposeInWords } from '../../tools/dogfight/shot-words.ts';
import { counted } from '../../words.ts';
import { TextField } from '../ui/controls.tsx';
import { DicePad } from '../ui/Dice.tsx';
import { once, Undo } from '../ui/GameControls.tsx';
import type { DamageTool } from './tool.ts';

export function RollButtons(props: { tool: DamageTool }) {
  const done = () => Boolean(props.tool.shot()?.outcome);
  const down = ({ sheet } = props.tool.shown()) => sheet && downedBy(sheet);
  return (
    <p class="shot-buttons needs-script">
      <button
        type="button"
        classList={{ primary: props.tool.canFire() }}
        aria-disabled={!props.tool.canFire()}
        onClick={once(() => props.tool.play(rollTheShot(newSeed())))}
      >
        {done() ? 'Roll another' : 'Roll the shot'}
      </button>
      <button
        type="button"
        aria-disabled={!done() && !down()}
        onClick={() => props.tool.play(nextShot)}
      >
        Next shot
      </button>
      <Undo game={props.tool} />
    </p>
  );
}

export function DiceEntry(props: { tool: DamageTool }) {
  const rolled = () => props.tool.shot()?.rolled;
  const spare = () => (rolled()?.done && rolled()?.spare.length) || 0;
  const unfinished = () => Boolean(props.tool.inputs().dice) && (!rolled()?.done || spare() > 0);

  function prompt(): string {
    const [shot, now] = [props.tool.shot(), rolled()];
    if (!props.tool.canFire()) return 'There is no shot to roll for';
    if (!shot || !now || now.done) return 'For another shot, tap its first die';
    const which = now.wanted.dice === 1 ? 'the' : now.spare.length ? 'the second' : 'the first';
    return `Tap ${which} die for ${purposeInWords(now.wanted.purpose, shot.attack)}`;
  }

  return (
    <details
      class="shot-entry needs-script"
      ref={(details) => createEffect(() => unfinished() && (details.open = true))}
    >
      <summary>Enter dice thrown at the table</summary>
      <DicePad prompt={prompt()} onFace={(face) => props.tool.play(enterDie(face))} />
      <TextField
        label="Or type them in order"
        inputMode="numeric"
        value={props.tool.inputs().dice}
        invalid={props.tool.bind('dice').invalid}
        onChange={(text) => props.tool.play(typeDice(text))}
      />
      <Show when={spare()}>
        <p class="hint">The shot is over, with {counted(spare(), 'die', 'dice')} not needed.</p>
      </Show>
    </details>
  );
}
