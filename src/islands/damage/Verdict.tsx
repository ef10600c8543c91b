import { createMemo, For, Show } from 'solid-js';
import { mean } from '../../engine/dice/distribution.ts';
import type { ShotOdds } from '../../engine/dogfight/shot-odds.ts';
import type { House } from '../../engine/house.ts';
import { Result } from '../ui/Answer.tsx';
import { Cite } from '../ui/Cite.tsx';
import { counted, percent, signed } from '../ui/words.ts';
import { notesOn } from './notes.ts';
import { shotOf } from './shot.ts';
import type { DamageTool } from './spec.ts';
import { Outcome } from './Throws.tsx';

function Odds(props: { odds: ShotOdds }) {
  const Chance = (chance: { of: 'down' | 'stopped' | 'jam' }) => (
    <Result name={chance.of} value={props.odds[chance.of]}>
      {percent(props.odds[chance.of])}
    </Result>
  );
  return (
    <p>
      At attack value{' '}
      <Result name="value" value={props.odds.value}>
        {signed(props.odds.value)}
      </Result>{' '}
      this shot averages{' '}
      <Result name="hits" value={mean(props.odds.hits)}>
        {counted(mean(props.odds.hits), 'hit')}
      </Result>
      . Its chances are <Chance of="down" /> to down the target, <Chance of="stopped" /> to stop its
      engine and <Chance of="jam" /> to jam a gun.
    </p>
  );
}

export function Verdict(props: { tool: DamageTool; house: House; withOutcome: boolean }) {
  const shot = createMemo(() => shotOf(props.tool.state(), props.tool.seed(), props.house));
  return (
    <>
      <Show when={shot()}>
        {(shot) => (
          <>
            <Show when={props.withOutcome}>
              <Outcome shot={shot()} />
            </Show>
            <Odds odds={shot().odds} />
          </>
        )}
      </Show>
      <For each={notesOn(props.tool.state(), props.house)}>
        {(note) => (
          <p class="shot-note">
            {note.words} <Cite rule={note.rule} />
          </p>
        )}
      </For>
    </>
  );
}
