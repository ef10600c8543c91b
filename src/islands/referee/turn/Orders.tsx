import { createMemo, Index, Show } from 'solid-js';
import { standingOrder } from '../../../engine/referee/movement.ts';
import { isFlying } from '../../../engine/referee/pilot.ts';
import { tails } from '../../../engine/referee/tailing.ts';
import { TOO_LONG } from '../../../forum/faults.ts';
import { turnLog } from '../../../forum/posts/log.ts';
import { readOrders, takeOrders } from '../../../forum/read-orders.ts';
import { tooLong } from '../../../saves/limits.ts';
import { toast } from '../../../scripts/toast.ts';
import { counted } from '../../../words.ts';
import { Problems } from '../../ui/Answer.tsx';
import type { Desk } from '../desk.ts';
import { Sections } from '../../mission/Lines.tsx';
import { PasteBox } from '../PasteBox.tsx';
import { copyLetter } from './letters.ts';
import { OrderRow } from './OrderRow.tsx';
import { Readings } from './Readings.tsx';
import { Tailing } from './Tailing.tsx';

export function Orders(props: { desk: Desk }) {
  const game = () => props.desk.game();
  const state = () => props.desk.state();
  const flying = createMemo(() => state().pilots.filter(isFlying));
  const tailing = createMemo(() => tails(game().rules, state()));
  const missing = () =>
    flying().filter((pilot) => !standingOrder(game().rules, state(), pilot)).length;

  const due = () =>
    tailing().find(
      ({ letter, quarry }) => letter === 'due' && standingOrder(game().rules, state(), quarry),
    );

  const overlong = createMemo(() => tooLong(props.desk.pasted()));
  const readings = createMemo(() =>
    overlong() ? [] : readOrders(game().rules, state(), props.desk.pasted()),
  );
  const read = () => readings().filter((reading) => 'pilot' in reading).length;
  const strays = () => readings().filter(({ verdict }) => verdict === 'unmatched');

  function take(): void {
    const taken = readings().filter(({ verdict }) => verdict === 'taken').length;
    const refused = read() - taken;
    const left = strays().map(({ text, codes, line }) =>
      readings().some((other) => other.line === line && 'pilot' in other) ? codes.join(' ') : text,
    );
    props.desk.command(takeOrders(readings()), left.join('\n'));
    toast(`Took ${counted(taken, 'order')}${refused ? `, and refused ${refused}` : ''}.`);
  }

  function move(): void {
    props.desk.command({ type: 'move' });
  }

  function warning(): string {
    const unsent = tailing().filter(({ letter }) => !['sent', 'forfeited'].includes(letter)).length;
    const notes = [
      missing() && `${missing()} with no order will fly on.`,
      unsent && `${counted(unsent, 'letter')} not sent.`,
      strays().length && `${counted(strays().length, 'order')} unmatched.`,
    ];
    return notes.filter(Boolean).join(' ') || 'All orders are in.';
  }

  return (
    <>
      <Sections sections={turnLog(game(), props.desk.states(), state().turn - 1, 'upkeep')} />
      <Tailing desk={props.desk} tails={tailing()} />
      <h3>
        Orders: {flying().length - missing()} of {flying().length} in
      </h3>
      <PasteBox
        label="Paste the players’ messages"
        placeholder={`${flying()[0]?.player}: 8L1`}
        value={props.desk.pasted()}
        onChange={props.desk.setPasted}
      />
      <Problems problems={overlong() ? [{ message: `That text was not read. ${TOO_LONG}` }] : []} />
      <Readings desk={props.desk} readings={readings()} />
      <Show when={read() === 0}>
        <ul class="rows" aria-label="Orders">
          <Index each={flying()}>{(pilot) => <OrderRow desk={props.desk} pilot={pilot()} />}</Index>
        </ul>
      </Show>
      <p class="next">
        <Show when={!read() && due()}>
          {(tail) => (
            <button type="button" class="primary" onClick={() => copyLetter(props.desk, tail())}>
              Copy {tail().tailer.player}’s letter
            </button>
          )}
        </Show>
        <button
          type="button"
          classList={{ primary: read() > 0 || !due() }}
          onClick={() => (read() ? take() : move())}
        >
          {read() ? 'Take these orders' : 'Move all aircraft'}
        </button>
        <span class="hint" aria-live="polite">
          {read() ? `${read()} read.` : warning()}
        </span>
      </p>
    </>
  );
}
