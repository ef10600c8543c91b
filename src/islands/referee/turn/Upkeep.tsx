import { Show } from 'solid-js';
import { turnLog } from '../../../forum/posts/log.ts';
import { Cite } from '../../ui/Cite.tsx';
import type { Desk } from '../desk.ts';
import { Sections } from '../../mission/Lines.tsx';
import { Roll } from './Roll.tsx';

export function Upkeep(props: { desk: Desk }) {
  const state = () => props.desk.state();
  const fired = () => state().shots.length > 0;
  return (
    <>
      <Show when={!fired()}>
        <div class="answer">
          <p>{state().phase === 'combat' ? 'Nobody has a shot.' : 'Nobody fired.'}</p>
        </div>
      </Show>
      <Sections
        sections={turnLog(
          props.desk.game(),
          props.desk.states(),
          state().turn,
          fired() ? 'fire' : 'move',
        )}
      />
      <p class="hint">
        Ending the turn deals with fire, smoke, jams and drums, then kills and experience.{' '}
        <Cite rule="upkeep" />
      </p>
      <Roll desk={props.desk} label="Roll and end the turn" withoutDice="End the turn" />
    </>
  );
}
