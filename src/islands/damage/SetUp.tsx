import { Show } from 'solid-js';
import { STATIONS } from '../../engine/dogfight/tables.ts';
import { READY_GUNS } from '../../tools/damage/gun-inputs.ts';
import { FRESH_SHEET } from '../../tools/damage/sheet-inputs.ts';
import type { Key } from '../../tools/damage/spec.ts';
import { aircraftOptions } from '../../tools/dogfight/fields.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { Choice, Select, Switch } from '../ui/controls.tsx';
import { Bursts } from './Bursts.tsx';
import type { Fight } from './fight.ts';

const CREW = STATIONS.map((value) => ({ value, label: value === 'fixed' ? 'Pilot' : 'Observer' }));

const pick = (blank: object, from: object = blank) =>
  Object.fromEntries(Object.entries(from).filter(([key]) => key in blank));

export function SetUp(props: { fight: Fight }) {
  const rules = useDogfight();
  const state = () => props.fight.tool.state();
  const ranges = () =>
    rules().damage.attack.range.map((_, n) => ({ value: `${n + 1}`, label: `${n + 1}` }));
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
    const armed = rules().aircraft.find(({ id }) => id === firer)?.guns.fixed.length;
    const blank = { ...READY_GUNS, bursts: '', station: armed ? 'fixed' : 'observer' };
    const guns = state().firer && pick(blank, props.fight.lastSeen('firer', firer));
    props.fight.change({ ...guns, firer });
  }

  return (
    <div class="fields shot-set-up">
      <Select
        label="Firer"
        options={aircraftOptions(rules())}
        {...bind('firer', state().firer?.id)}
        onChange={chooseFirer}
      />
      <Select
        label="Target"
        options={aircraftOptions(rules())}
        {...bind('target', state().target?.id)}
        onChange={chooseTarget}
      />
      <Choice label="Range in hexes" options={ranges()} {...bind('range', state().attack?.range)} />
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
