import { Index, Show } from 'solid-js';
import type { Shot } from '../../tools/damage/shot.ts';
import { throwInWords } from '../../tools/damage/throw-words.ts';
import { conditionOf, hitsInWords, jamsInWords } from '../../tools/dogfight/shot-words.ts';
import { capitalised } from '../../words.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { Cite } from '../ui/Cite.tsx';
import { Dice } from '../ui/Dice.tsx';

interface Told {
  readonly faces: readonly number[];
  readonly words: string;
  readonly rule: string;
}

export function ThrowList(props: { throws?: readonly Told[] }) {
  return (
    <Show when={props.throws?.length}>
      <ol class="shot-throws">
        <Index each={props.throws}>
          {(told) => (
            <li>
              <Dice faces={told().faces} />
              <span>
                {told().words}. <Cite rule={told().rule} />
              </span>
            </li>
          )}
        </Index>
      </ol>
    </Show>
  );
}

/** Every die of a shot, in the order thrown. */
export function Throws(props: { shot: Shot }) {
  const rules = useDogfight();
  return (
    <ThrowList
      throws={props.shot.rolled?.throws.map((thrown) => ({
        ...thrown,
        ...throwInWords(rules(), thrown, props.shot),
      }))}
    />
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
