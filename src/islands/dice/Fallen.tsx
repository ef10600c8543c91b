import { Index, Show } from 'solid-js';
import { rowFor } from '../../engine/dice/table.ts';
import { diceIn, type Thrown } from '../../engine/dice/throw.ts';
import { rowInWords, totalInWords } from '../../tools/dice/words.ts';
import { Result } from '../ui/Answer.tsx';
import { Die } from '../ui/Dice.tsx';
import type { DiceTool } from './DiceRoller.tsx';

/** A d6 has pips, and any other die a number. */
export function AnyDie(props: { face: number; faces: number; scores?: boolean }) {
  return (
    <Show when={props.faces !== 6} fallback={<Die face={props.face} scores={props.scores} />}>
      <Die face={props.face} scores={props.scores}>
        <text x="12" y="16.2" font-size={props.face > 99 ? '10' : '12'}>
          {props.face}
        </text>
      </Die>
    </Show>
  );
}

/** Where only some of a handful count, those are drawn dark. */
function Working(props: { thrown: Thrown; add: number }) {
  return (
    <p class="dice">
      <Index each={props.thrown.handfuls}>
        {(handful, n) => (
          <>
            {handful().sign < 0 ? '−' : n ? '+' : ''}
            <Index each={handful().fell}>
              {(die) => (
                <AnyDie
                  face={die().face}
                  faces={handful().faces}
                  scores={Boolean(handful().keep ?? handful().score) && die().counts}
                />
              )}
            </Index>
          </>
        )}
      </Index>
      <Show when={props.add}>
        {props.add < 0 ? '−' : '+'} {Math.abs(props.add)}
      </Show>
    </p>
  );
}

/** The dice as they fell and what they come to, or those entered so far. */
export function Fallen(props: { shown: ReturnType<DiceTool['shown']> }) {
  const dice = () => (props.shown.roll ? diceIn(props.shown.roll) : []);
  return (
    <Show
      when={props.shown.thrown}
      fallback={
        <p class="dice">
          <Index each={props.shown.faces}>
            {(face, n) => <AnyDie face={face()} faces={Number(dice()[n])} />}
          </Index>
        </p>
      }
    >
      {(thrown) => (
        <div class="answer fallen">
          <p>
            You rolled{' '}
            <Result name="total" value={thrown().total}>
              {totalInWords(thrown(), thrown().total)}
            </Result>
            .{' '}
            <Show when={props.shown.table}>
              {(table) => (
                <Result name="row" value={rowFor(table().rows, thrown().total) + 1}>
                  {rowInWords(table(), thrown().total)}
                </Result>
              )}
            </Show>
          </p>
          <Working thrown={thrown()} add={props.shown.roll?.add ?? 0} />
        </div>
      )}
    </Show>
  );
}
