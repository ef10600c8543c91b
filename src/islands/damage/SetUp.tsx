import { Show } from 'solid-js';
import tables from 'virtual:dicta/dogfight';
import { STATIONS } from '../../engine/dogfight/tables.ts';
import { Choice, Select, Switch } from '../ui/controls.tsx';
import { Bursts } from './Bursts.tsx';
import type { Fight } from './fight.ts';
import { READY_GUNS } from './gun-inputs.ts';
import { FRESH_SHEET } from './sheet-inputs.ts';
import type { Key } from './spec.ts';

const AIRCRAFT = tables.aircraft.map(({ id, name }) => ({ value: id, label: name }));
const RANGES = tables.damage.attack.range.map((_, n) => ({ value: `${n + 1}`, label: `${n + 1}` }));
const CREW = STATIONS.map((value) => ({ value, label: value === 'fixed' ? 'Pilot' : 'Observer' }));

const pick = (blank: object, from: object = blank) =>
  Object.fromEntries(Object.entries(from).filter(([key]) => key in blank));

export function SetUp(props: { fight: Fight }) {
  const state = () => props.fight.tool.state();
  const bind = (input: Key, spelled?: string | number) => ({
    value: String(spelled ?? props.fight.tool.inputs()[input]),
    invalid: props.fight.tool.bind(input).invalid,
    onChange: (value: string) => props.fight.change({ [input]: value }),
  });

  // Mending a name that could not be read keeps the rest of the link that it came in.
  function chooseTarget(target: string): void {
    const sheet = state().target && pick(FRESH_SHEET, props.fight.lastSeen('target', target));
    props.fight.change({ ...sheet, target });
  }
  function chooseFirer(firer: string): void {
    const armed = tables.aircraft.find(({ id }) => id === firer)?.guns.fixed.length;
    const blank = { ...READY_GUNS, bursts: '', station: armed ? 'fixed' : 'observer' };
    const guns = state().firer && pick(blank, props.fight.lastSeen('firer', firer));
    props.fight.change({ ...guns, firer });
  }

  return (
    <div class="fields shot-set-up">
      <Select
        label="Firer"
        options={AIRCRAFT}
        {...bind('firer', state().firer?.id)}
        onChange={chooseFirer}
      />
      <Select
        label="Target"
        options={AIRCRAFT}
        {...bind('target', state().target?.id)}
        onChange={chooseTarget}
      />
      <Choice label="Range in hexes" options={RANGES} {...bind('range', state().attack?.range)} />
      <Switch label="Along the body" hint="Dead ahead or astern" {...bind('along')} />
      <Show when={STATIONS.every((station) => state().firer?.guns[station].length)}>
        <div class="whole-row">
          <Choice
            label="Who fires"
            options={CREW}
            value={state().station ?? ''}
            onChange={(station) => props.fight.change({ station, bursts: '' })}
          />
        </div>
      </Show>
      <Bursts fight={props.fight} />
    </div>
  );
}
