import { For, Show } from 'solid-js';
import { arc } from '../../engine/dogfight/arcs.ts';
import type { Plane } from '../../engine/dogfight/plane.ts';
import { STATIONS } from '../../engine/dogfight/tables.ts';
import { formatHex } from '../../engine/hex/hex.ts';
import { named, STATION_NAMES } from '../../tools/arcs/words.ts';
import { capitalised } from '../../words.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { Result } from '../ui/Answer.tsx';
import { Cite } from '../ui/Cite.tsx';

/** The hexes that one aircraft's guns cover. The first aircraft's are the page's named results. */
export function Coverage(props: { planes: readonly (Plane | undefined)[]; index: number }) {
  const rules = useDogfight();
  return (
    <Show when={props.planes[props.index]}>
      {(plane) => (
        <>
          <p class="heading">Hexes that the {named(props.planes, props.index)} covers</p>
          <ul class="working">
            <For each={STATIONS}>
              {(station) => {
                const hexes = () => arc(rules(), plane(), station).map(formatHex);
                const words = () => hexes().join(', ') || 'none';
                return (
                  <li>
                    {capitalised(STATION_NAMES[station])}:{' '}
                    <Show when={props.index === 0} fallback={words()}>
                      <Result name={station} value={hexes()}>
                        {words()}
                      </Result>
                    </Show>{' '}
                    <Cite rule={station === 'fixed' ? 'fixed-guns' : 'observer-arc'} />
                  </li>
                );
              }}
            </For>
          </ul>
        </>
      )}
    </Show>
  );
}
