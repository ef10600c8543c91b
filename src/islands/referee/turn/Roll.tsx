import { createMemo, createSignal, Show } from 'solid-js';
import { cupOf, diceWanted } from '../../../engine/referee/rolls.ts';
import { facesIn } from '../../../engine/referee/thrown.ts';
import { callInWords } from '../../../forum/posts/dice.ts';
import { StepButton } from '../../mission/StepButton.tsx';
import { Dice } from '../../ui/Dice.tsx';
import { DicePad } from '../../ui/DicePad.tsx';
import type { Desk } from '../desk.ts';

/** Makes the roll that is due, with the desk's dice or the table's. */
export function Roll(props: { desk: Desk; label: string; withoutDice?: string }) {
  const [byHand, setByHand] = createSignal(false);
  const state = () => props.desk.state();
  const wanted = createMemo(() => diceWanted(props.desk.played().rules, state()));
  const begun = () => state().entered.length > 0;
  const label = () => (begun() ? 'Roll the rest' : wanted() ? props.label : props.withoutDice);

  return (
    <div class="next">
      <Show when={(byHand() || begun()) && wanted()}>
        {(call) => (
          <div class="by-hand">
            <Dice faces={facesIn(state().entered.slice(-10))} />
            <DicePad
              prompt={callInWords(state(), call())}
              onFace={(face) => props.desk.command({ type: 'die', face })}
            />
          </div>
        )}
      </Show>
      <StepButton
        onClick={() => props.desk.command({ type: 'roll', cup: cupOf(props.desk.game()) })}
      >
        {label()}
      </StepButton>
      <Show when={wanted()}>
        <button type="button" onClick={() => (begun() ? props.desk.undo() : setByHand(!byHand()))}>
          {begun() ? 'Take back a die' : byHand() ? 'Put the dice away' : 'Enter real dice'}
        </button>
      </Show>
    </div>
  );
}
