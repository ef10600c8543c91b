import { createSignal, Show } from 'solid-js';
import { isFlying } from '../../../engine/referee/pilot.ts';
import { boundsAround } from '../../../tools/map/geometry.ts';
import { Choice } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';
import { LookBack } from './LookBack.tsx';
import { PilotCard } from './PilotCard.tsx';
import { Sky } from '../../mission/Sky.tsx';

const VIEWS = [
  { value: 'close', label: 'Close up' },
  { value: 'fight', label: 'All aircraft' },
  { value: 'whole', label: 'Whole map' },
];

export function Board(props: { desk: Desk }) {
  const [view, setView] = createSignal('fight');
  const state = () => props.desk.state();
  const chosen = () => state().pilots[props.desk.selected() ?? -1];

  function bounds() {
    const { mission } = props.desk.game().rules;
    const flying = state().pilots.filter(isFlying);
    const centre = chosen() ?? flying[0];
    if (view() === 'close' && centre) return boundsAround([centre.hex], 4, mission);
    const hexes = [...flying, ...[...state().legs.values()].map(({ start }) => start)].map(
      ({ hex }) => hex,
    );
    return view() === 'fight' && hexes[0]
      ? boundsAround(hexes, 2, mission)
      : boundsAround([{ column: 1, row: 1 }], Infinity, mission);
  }

  return (
    <section class="board" aria-label="Map">
      <Sky
        rules={props.desk.game().rules}
        state={state()}
        bounds={bounds()}
        selected={props.desk.selected()}
        onSelect={props.desk.select}
      />
      <div class="screen-only">
        <Choice label="View" options={VIEWS} value={view()} onChange={setView} />
        <LookBack desk={props.desk} />
        <Show
          when={chosen()}
          fallback={<p class="hint">Tap an aircraft for its damage sheet, or to overrule it.</p>}
        >
          {(pilot) => <PilotCard desk={props.desk} pilot={pilot()} />}
        </Show>
      </div>
    </section>
  );
}
