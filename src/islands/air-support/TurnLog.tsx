import { Index, Show } from 'solid-js';
import type { PlayedTurn } from '../../engine/air-support/play.ts';
import type { Step } from '../../engine/air-support/steps.ts';
import type { Throw } from '../../engine/dice/rolling.ts';
import type { House } from '../../engine/house.ts';
import { Dice } from '../ui/Dice.tsx';
import { RuleUsed } from './RuleUsed.tsx';
import { outcomeWords, purposeWords } from './step-words.ts';
import { nameOf } from './words.ts';
import './air-support.css';

function Line(props: { thrown: Throw<Step>; house: House }) {
  const step = () => props.thrown.purpose;
  const score = () => {
    const purpose = step();
    return 'score' in purpose ? purpose.score : undefined;
  };
  return (
    <li>
      <Show when={props.thrown.faces.length > 0}>
        {purposeWords(step())}: <Dice faces={props.thrown.faces} score={score()} />{' '}
      </Show>
      {outcomeWords(props.thrown)} <RuleUsed rule={step().rule} house={props.house} />
    </li>
  );
}

/** The roll for size and the flight that it brings share a line. */
const lines = (throws: readonly Throw<Step>[]): Throw<Step>[] =>
  throws.flatMap((thrown, n) => {
    const before = throws[n - 1];
    if (before?.purpose.kind === 'size') return { ...thrown, faces: before.faces };
    return thrown.purpose.kind === 'size' ? [] : thrown;
  });

/** Every die thrown in one side's turn, and what it did. */
export function TurnLog(props: { turn: PlayedTurn; house: House; from?: number }) {
  return (
    <div class="turn-log" data-side={props.turn.side}>
      <Show when={!props.from}>
        <p class="label">
          Turn {props.turn.turn} · {nameOf(props.turn.side)}
        </p>
      </Show>
      <ul>
        <Index each={lines(props.turn.throws.slice(props.from))}>
          {(thrown) => <Line thrown={thrown()} house={props.house} />}
        </Index>
      </ul>
    </div>
  );
}
