import { createEffect, createSignal, For, on, Show } from 'solid-js';
import { formatCode } from '../../../engine/dogfight/manoeuvre.ts';
import { STATIONS } from '../../../engine/dogfight/tables.ts';
import { fateOf, isFlying, type Pilot } from '../../../engine/referee/pilot.ts';
import { planningBoards } from '../../../forum/posts/links.ts';
import { careerInWords, FATES, fullName } from '../../../forum/posts/pilots.ts';
import { placeInWords } from '../../../tools/dogfight/move-words.ts';
import { DamageSheet } from '../../dogfight/DamageSheet.tsx';
import { GunTracks } from '../../dogfight/GunTracks.tsx';
import { Badge } from '../../mission/Badge.tsx';
import type { Desk } from '../desk.ts';
import { OverruleForm } from './OverruleForm.tsx';

export function PilotCard(props: { desk: Desk; pilot: Pilot }) {
  const [overruling, setOverruling] = createSignal(false);
  const game = () => props.desk.game();
  let card: HTMLElement | undefined;
  // A half-made overrule must not outlive the aircraft that it was begun on.
  createEffect(on([() => props.pilot, () => props.desk.moment()], () => setOverruling(false)));

  function close(): void {
    setOverruling(false);
    card?.focus();
  }

  return (
    <section
      id="pilot-card"
      class="panel"
      tabindex="-1"
      aria-label="Selected aircraft"
      ref={(element) => (card = element)}
    >
      <h3>
        <Badge id={props.pilot.id} side={props.pilot.aircraft.side} /> {fullName(props.pilot)}
      </h3>
      <p>
        {props.pilot.aircraft.name},{' '}
        {isFlying(props.pilot)
          ? `${placeInWords(props.pilot)} after ${formatCode(props.pilot.last)}`
          : FATES[fateOf(props.pilot)]}
        . {careerInWords(props.pilot)}.
      </p>
      <Show
        when={!overruling()}
        fallback={<OverruleForm desk={props.desk} pilot={props.pilot} onDone={close} />}
      >
        <DamageSheet aircraft={props.pilot.aircraft} sheet={props.pilot.sheet} />
        <For each={STATIONS}>
          {(station) => (
            <GunTracks
              aircraft={props.pilot.aircraft}
              station={station}
              states={props.pilot.guns[station]}
            />
          )}
        </For>
        <p class="row">
          <Show when={!props.desk.isPast() && props.desk.state().phase !== 'over'}>
            <button
              type="button"
              onClick={() => {
                setOverruling(true);
                card?.focus();
              }}
            >
              Overrule
            </button>
          </Show>
          <Show when={isFlying(props.pilot)}>
            <a
              href={planningBoards(game().rules, props.desk.state(), props.desk.site)(props.pilot)}
            >
              His planning board
            </a>
          </Show>
        </p>
      </Show>
    </section>
  );
}
