import { For, Show } from 'solid-js';
import { seededDice } from '../../engine/dice/seeded.ts';
import { type DamageSheet as Sheet, downedBy } from '../../engine/dogfight/damage.ts';
import { drumOf, READY } from '../../engine/dogfight/guns.ts';
import { type Aircraft, type Station, STATIONS } from '../../engine/dogfight/tables.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import {
  formatGuns,
  type GunRecord,
  type GunRecords,
  READY_GUNS,
} from '../../tools/damage/gun-inputs.ts';
import { formatSheet, FRESH_SHEET } from '../../tools/damage/sheet-inputs.ts';
import { DamageSheet } from '../dogfight/DamageSheet.tsx';
import { GunTracks } from '../dogfight/GunTracks.tsx';
import { useDogfight } from '../dogfight/rules.ts';
import { Cite } from '../ui/Cite.tsx';
import { Dice } from '../ui/Dice.tsx';
import type { Fight } from './fight.ts';

function Heading(props: { title: string; reset: string; onReset: () => void }) {
  return (
    <div class="record-heading">
      <h2>{props.title}</h2>
      <button type="button" class="as-link needs-script" onClick={() => props.onReset()}>
        {props.reset}
      </button>
    </div>
  );
}

export function TargetRecord(props: { fight: Fight; target: Aircraft; sheet: Sheet }) {
  const edit = (sheet: Sheet) => props.fight.change(formatSheet(sheet));
  return (
    <>
      <Heading
        title={`Damage to the ${props.target.name}`}
        reset="Fresh target"
        onReset={() => props.fight.change(FRESH_SHEET)}
      />
      <DamageSheet
        aircraft={props.target}
        sheet={props.sheet}
        before={props.fight.tool.state().sheet}
        onChange={downedBy(props.sheet) ? undefined : edit}
        keepFlying
      />
      <Show when={downedBy(props.sheet)}>
        <p class="hint">It is down. The next shot will be at a fresh {props.target.name}.</p>
      </Show>
    </>
  );
}

export function FirerRecord(props: { fight: Fight; firer: Aircraft; guns: GunRecords }) {
  const rules = useDogfight();
  function set(station: Station, gun: number, record: GunRecord): void {
    const records = props.guns[station].map((each, n) => (n === gun ? record : each));
    props.fight.change(formatGuns({ ...props.guns, [station]: records }));
  }

  // A button stays after doing its job, so that the keyboard keeps its place.
  function Upkeep(at: { station: Station; gun: number }) {
    const now = (): GunRecord => props.guns[at.station][at.gun] ?? READY;
    const amend = (changes: Partial<GunRecord>) =>
      set(at.station, at.gun, { ...now(), ...changes });
    return (
      <div class="row gun-upkeep needs-script">
        <Show when={now().jammed || now().clearing}>
          <button
            type="button"
            aria-disabled={!now().jammed}
            onClick={() => now().jammed && amend({ clearing: seededDice(newSeed())() })}
          >
            Roll to clear
          </button>
        </Show>
        <Show when={drumOf(rules(), props.firer.guns[at.station][at.gun])}>
          <button
            type="button"
            aria-disabled={!now().spent}
            onClick={() => now().spent && amend({ spent: 0 })}
          >
            Reload
          </button>
        </Show>
        <span aria-live="polite">
          <Show when={now().clearing}>
            {(face) => (
              <>
                <Dice faces={[face()]} score={rules().guns.clearsOn} />{' '}
                {now().jammed ? 'Still jammed' : 'Cleared'}
              </>
            )}
          </Show>
        </span>
      </div>
    );
  }

  return (
    <>
      <Heading
        title={`Guns of the ${props.firer.name}`}
        reset="Fresh guns"
        onReset={() => props.fight.change(READY_GUNS)}
      />
      <For each={STATIONS}>
        {(station) => (
          <GunTracks
            aircraft={props.firer}
            station={station}

            states={props.guns[station]}
            before={props.fight.tool.state().guns?.[station]}
            onChange={(gun, { jammed, spent }) => set(station, gun, { jammed, spent })}
            actions={(gun) => <Upkeep station={station} gun={gun} />}
          />
        )}
      </For>
      <p class="hint">
        After a straight, a jam clears on {rules().guns.clearsOn}+ <Cite rule="clearing-a-jam" />{' '}
        and an idle drum reloads <Cite rule="reloading" />.
      </p>
    </>
  );
}
