import { Show } from 'solid-js';
import { BURSTS, STABILITIES } from '../../engine/dogfight/tables.ts';
import { changedAt } from '../../settings/resolve.ts';
import { OWN_TABLE } from '../../tools/dogfight/damage-tables.ts';
import { spec } from '../../tools/arcs/spec.ts';
import { wholeMap } from '../../tools/dogfight/view.ts';
import { Diagram } from '../arcs/Diagram.tsx';
import { useDogfight } from '../dogfight/rules.ts';
import { HexMap } from '../ui/map/HexMap.tsx';
import { ModifierTable } from './ModifierTable.tsx';

export function AttackTable() {
  const rules = useDogfight();
  function rows(): [factor: string, key: string, values: readonly number[]][] {
    const { range, burst, twoGuns, observer, stability, along } = rules().damage.attack;
    return [
      [`Range ${range.map((_, n) => n + 1).join(' / ')}`, 'range', range],
      ['Short / medium / long burst', 'burst', BURSTS.map((each) => burst[each])],
      ['Two guns', 'twoGuns', [twoGuns]],
      ['An observer firing', 'observer', [observer]],
      [
        `Firer’s stability ${STABILITIES.join(' / ')}`,
        'stability',
        STABILITIES.map((each) => stability[each]),
      ],
      ['Along the body', 'along', [along]],
    ];
  }
  return (
    <ModifierTable
      heading="Factor"
      caption={OWN_TABLE}
      rows={rows().map(([factor, key, adds]) => [
        factor,
        adds,
        changedAt(rules(), 'damage', 'attack', key),
      ])}
    />
  );
}

export function BlankMap() {
  const rules = useDogfight();
  return (
    <HexMap
      label="The whole map, with the front line"
      bounds={wholeMap(rules())}
      frontLine={rules().mission.frontLine}
      numbered
    />
  );
}

export function Arcs(props: { planes: string; show: string; numbered?: boolean }) {
  const rules = useDogfight();
  const state = () =>
    spec.parse({ ...spec.defaults(rules()), planes: props.planes, show: props.show }, rules());
  return (
    <Show when={state().planes}>
      {(planes) => <Diagram planes={planes()} layers={state().layers} numbered={props.numbered} />}
    </Show>
  );
}
