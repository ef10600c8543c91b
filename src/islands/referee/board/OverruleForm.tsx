import { createSignal, For, untrack } from 'solid-js';
import { onMap } from '../../../engine/dogfight/path.ts';
import { STATIONS } from '../../../engine/dogfight/tables.ts';
import { FACINGS, parseFacing } from '../../../engine/hex/facing.ts';
import { formatHex, parseHex, sameHex } from '../../../engine/hex/hex.ts';
import type { Pilot } from '../../../engine/referee/pilot.ts';
import { notAHex } from '../../../forum/faults.ts';
import { differences } from '../../../forum/posts/log.ts';
import { DamageSheet } from '../../dogfight/DamageSheet.tsx';
import { GunTracks } from '../../dogfight/GunTracks.tsx';
import { Problems } from '../../ui/Answer.tsx';
import { Select, TextField } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';

export function OverruleForm(props: { desk: Desk; pilot: Pilot; onDone: () => void }) {
  const was = untrack(() => props.pilot);
  const [draft, setDraft] = createSignal(was);
  const [place, setPlace] = createSignal(formatHex(was.hex));
  const [reason, setReason] = createSignal('');
  const game = () => props.desk.game();
  const change = (changes: Partial<Pilot>) => setDraft({ ...draft(), ...changes });

  function hex() {
    const typed = parseHex(place());
    return typed && onMap(game().rules, typed) ? typed : undefined;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const [to, { facing, sheet, guns }, { desk, onDone }] = [hex(), draft(), props];
    if (!to) return;
    const moved = !sameHex(to, was.hex) || facing !== was.facing;
    if (moved || differences(was, draft()).length > 0) {
      const position = moved ? { hex: to, facing } : undefined;
      desk.command({
        type: 'overrule',
        pilot: was.id,
        reason: reason().trim(),
        position,
        sheet,
        guns,
      });
    }
    onDone();
  }

  return (
    <form aria-label="Overrule" onSubmit={submit}>
      <div class="fields">
        <TextField
          label="Hex"
          inputMode="numeric"
          value={place()}
          invalid={!hex()}
          onChange={setPlace}
        />
        <Select
          label="Facing"
          options={FACINGS.map((value) => ({ value, label: value }))}
          value={draft().facing}
          onChange={(value) => change({ facing: parseFacing(value) ?? was.facing })}
        />
      </div>
      <Problems problems={hex() ? [] : [{ message: notAHex(game().rules, place()) }]} />
      <DamageSheet
        aircraft={was.aircraft}
        sheet={draft().sheet}
        onChange={(sheet) => change({ sheet })}
      />
      <For each={STATIONS}>
        {(station) => (
          <GunTracks
            aircraft={was.aircraft}
            station={station}
            states={draft().guns[station]}
            onChange={(gun, state) =>
              change({
                guns: { ...draft().guns, [station]: draft().guns[station].with(gun, state) },
              })
            }
          />
        )}
      </For>
      <TextField
        label="Reason, for the public log"
        placeholder="optional"
        value={reason()}
        onChange={setReason}
      />
      <p class="row">
        <button type="submit" class="primary">
          Overrule and log it
        </button>
        <button type="button" onClick={() => props.onDone()}>
          Cancel
        </button>
      </p>
    </form>
  );
}
