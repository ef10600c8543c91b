import { Index, Show } from 'solid-js';
import { conditionOf, hitsInWords, jamsInWords } from '../dogfight/shot-words.ts';
import { Cite } from '../ui/Cite.tsx';
import { Dice } from '../ui/Dice.tsx';
import { capitalised } from '../ui/words.ts';
import type { Shot } from './shot.ts';
import { throwInWords } from './throw-words.ts';

/** Every die of a shot, in the order thrown. */
export function Throws(props: { shot: Shot }) {
  return (
    <Show when={props.shot.rolled?.throws.length}>
      <ol class="shot-throws">
        <Index each={props.shot.rolled?.throws}>
          {(thrown) => {
            const told = () => throwInWords(thrown(), props.shot);
            return (
              <li>
                <Dice faces={thrown().faces} />
                <span>
                  {told().words}. <Cite rule={told().rule} />
                </span>
              </li>
            );
          }}
        </Index>
      </ol>
    </Show>
  );
}

/** The result in a sentence, once all the dice are in. */
export function Outcome(props: { shot: Shot }) {
  return (
    <Show when={props.shot.outcome}>
      {(outcome) => {
        const condition = () => conditionOf(outcome().sheet);
        return (
          <p class="shot-outcome">
            <b>
              {capitalised(hitsInWords(outcome().hits.length))}: the {props.shot.target.name}{' '}
              {condition().words}.
            </b>{' '}
            <Show when={condition().rule}>{(rule) => <Cite rule={rule()} />}</Show>{' '}
            {jamsInWords(outcome(), props.shot.attack)}
          </p>
        );
      }}
    </Show>
  );
}
