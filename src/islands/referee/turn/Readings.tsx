import { For, Show } from 'solid-js';
import { formatCode } from '../../../engine/dogfight/manoeuvre.ts';
import { apply } from '../../../engine/referee/fold.ts';
import { isFlying } from '../../../engine/referee/pilot.ts';
import {
  type Reason,
  reasonsFor,
  replaced,
  reply,
  replyToStranger,
} from '../../../forum/posts/replies.ts';
import { LINE_BREAK } from '../../../forum/read-messages.ts';
import { type Reading, takeOrders } from '../../../forum/read-orders.ts';
import { counted, listed, quoted } from '../../../words.ts';
import { Select } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';
import { Reasons } from './Reasons.tsx';

const MOST_SHOWN = 300;

/** What was read on each pasted line, and for whom. */
export function Readings(props: { desk: Desk; readings: readonly Reading[] }) {
  const game = () => props.desk.game();
  const orders = () => props.readings.filter(({ verdict }) => verdict !== 'chatter');
  const chatter = () => props.readings.filter(({ verdict }) => verdict === 'chatter');

  function reasons(reading: Reading): Reason[] {
    if (reading.verdict === 'taken')
      return reading.replaces ? [replaced(reading.move, reading.replaces)] : [];
    if ('pilot' in reading) return reasonsFor(game().rules, reading.pilot, reading);
    const names = listed(
      reading.from.map(({ player }) => player),
      'or',
    );
    return [
      {
        words: names ? `It could be from ${names}.` : 'It is signed by nobody on the roster.',
        rule: 'secret-orders',
      },
    ];
  }

  function copyReply(reading: Reading): void {
    const { site } = props.desk;
    // The reply speaks of the orders as they will stand once these are taken.
    const after = apply(game().rules, props.desk.state(), takeOrders(props.readings));
    const post =
      'pilot' in reading
        ? reply(game().rules, after, site, reading.pilot, reasons(reading))
        : replyToStranger(game().rules, site, reading);
    props.desk.copyPost(post, 'Reply copied. Send it in private.');
  }

  /** Rewrites the pasted line with the player's name on it. */
  function assign(stray: Reading, player: string): void {
    const signed = props.readings
      .filter(({ line }) => line === stray.line)
      .map(
        (each) =>
          `${each === stray ? player : 'pilot' in each ? each.pilot.player : '?'}: ${each.codes.join(', ')}`,
      );
    const lines = props.desk.pasted().split(LINE_BREAK);
    props.desk.setPasted(lines.toSpliced(stray.line - 1, 1, ...signed).join('\n'));
  }

  const roster = () =>
    props.desk
      .state()
      .pilots.filter(isFlying)
      .map(({ player }) => ({ value: player, label: player }));

  return (
    <Show when={props.readings[0]}>
      <ul class="rows readings" aria-label="What was read">
        <For each={orders().slice(0, MOST_SHOWN)}>
          {(reading) => (
            <li data-verdict={reading.verdict}>
              <b>{'pilot' in reading ? reading.pilot.player : 'Unmatched'}</b>{' '}
              <Show
                when={reading.verdict === 'taken' && reading}
                fallback={'pilot' in reading && <b class="bad">refused</b>}
              >
                {(taken) => <span class="code good">{formatCode(taken().move)}</span>}
              </Show>{' '}
              <span class="hint">from {quoted(reading.text)}</span>
              <Show when={reasons(reading)[0]}>
                <Reasons
                  reasons={reasons(reading)}
                  to={'pilot' in reading ? reading.pilot.player : `line ${reading.line}`}
                  onCopy={() => copyReply(reading)}
                />
              </Show>
              <Show when={reading.verdict === 'unmatched'}>
                <Select
                  label={`Whose is line ${reading.line}?`}
                  options={[{ value: '', label: 'Choose…' }, ...roster()]}
                  value=""
                  onChange={(player) => assign(reading, player)}
                />
              </Show>
            </li>
          )}
        </For>
        <Show when={orders().length > MOST_SHOWN}>
          <li>{counted(orders().length - MOST_SHOWN, 'more order')} read, too many to list.</li>
        </Show>
      </ul>
      <Show when={chatter()[0]}>
        <details open={chatter().length < 6}>
          <summary>No code on {counted(chatter().length, 'line')}</summary>
          <textarea
            class="chatter"
            readOnly
            aria-label="Lines with no code"
            rows={Math.min(8, chatter().length)}
            value={chatter()
              .map(({ text }) => text)
              .join('\n')}
          />
        </details>
      </Show>
    </Show>
  );
}
