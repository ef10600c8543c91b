// All that takes typed or tapped input. Most readers only roll, and never fetch it.
import { Show } from 'solid-js';
import { enterDie, typeDice } from '../../tools/damage/table-dice.ts';
import { purposeInWords } from '../../tools/dogfight/shot-words.ts';
import { counted } from '../../words.ts';
import { TextField } from '../ui/controls.tsx';
import { SteadyPad } from '../ui/SteadyPad.tsx';
import type { DamageTool } from './tool.ts';

export { Mend } from '../ui/Mend.tsx';

export function DiceEntry(props: { tool: DamageTool }) {
  const rolled = () => props.tool.shown().roll?.rolled;
  const spare = () => (rolled()?.done && rolled()?.spare.length) || 0;

  function prompt(): string {
    const [{ shot, noun, wanted }, now] = [props.tool.shown(), rolled()];
    if (!props.tool.canFire()) return `There is no ${noun} to roll for`;
    if (!now || now.done) return `For another ${noun}, tap its first die`;
    const which = now.wanted.dice === 1 ? 'the' : now.spare.length ? 'the second' : 'the first';
    const next =
      shot?.rolled?.done === false && purposeInWords(shot.rolled.wanted.purpose, shot.attack);
    return `Tap ${which} die for ${next || wanted}`;
  }

  return (
    <>
      <SteadyPad prompt={prompt()} onFace={(face) => props.tool.play(enterDie(face))} />
      <TextField
        label="Or type them in order"
        inputMode="numeric"
        value={props.tool.inputs().dice}
        invalid={props.tool.bind('dice').invalid}
        onChange={(text) => props.tool.play(typeDice(text))}
      />
      <Show when={spare()}>
        <p class="hint">
          The {props.tool.shown().noun} is over, with {counted(spare(), 'die', 'dice')} not needed.
        </p>
      </Show>
    </>
  );
}
