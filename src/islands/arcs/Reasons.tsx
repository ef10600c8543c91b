import { createMemo, For, Show } from 'solid-js';
import tables from 'virtual:dicta/dogfight';
import { aim, isShot } from '../../engine/dogfight/arcs.ts';
import { enemies, type Plane } from '../../engine/dogfight/plane.ts';
import { STATIONS } from '../../engine/dogfight/tables.ts';
import { whyNoTail } from '../../engine/dogfight/tailing.ts';
import { distance } from '../../engine/hex/hex.ts';
import type { House } from '../../engine/house.ts';
import { Cite } from '../ui/Cite.tsx';
import { Select } from '../ui/controls.tsx';
import { capitalised } from '../ui/words.ts';
import type { ArcsTool } from './spec.ts';
import { named, noShotWords, noTailWords, shotWords, STATION_NAMES } from './words.ts';

function reasons(planes: readonly Plane[], from: Plane, to: Plane, house: House) {
  const guns = STATIONS.map((station) => {
    const about = capitalised(STATION_NAMES[station]);
    const aimed = aim(tables, house, planes, from, station, to);
    if (!isShot(aimed))
      return { about, words: noShotWords(aimed, station, from, to), rule: aimed.rule, can: false };
    const rule = station === 'fixed' ? 'fixed-guns' : 'observer-arc';
    return { about, words: `The shot is at ${shotWords(aimed)}.`, rule, can: true };
  });
  const noTail = whyNoTail(tables, from, to);
  const words = noTail
    ? noTailWords(noTail, from, to)
    : 'It is close behind, and facing the target.';
  return [
    ...guns,
    { about: 'Tailing', words, rule: noTail?.rule ?? 'tailing-position', can: !noTail },
  ];
}

/** Why the selected aircraft can or cannot attack one other: the nearest enemy, until one is picked. */
export function Reasons(props: { tool: ArcsTool; planes: readonly Plane[] }) {
  const pair = createMemo(() => {
    const { selected, target } = props.tool.state();
    const from = props.planes[selected];
    if (!from) return undefined;
    const others = props.planes
      .map((to, index) => ({ to, index }))
      .filter(({ index }) => index !== selected);
    const [nearest] = [...others].sort(
      (a, b) =>
        Number(enemies(from, b.to)) - Number(enemies(from, a.to)) ||
        distance(from.hex, a.to.hex) - distance(from.hex, b.to.hex),
    );
    const other = others.find(({ index }) => index === target) ?? nearest;
    return other && { from, others, ...other };
  });
  return (
    <Show when={pair()}>
      {(pair) => (
        <>
          <p class="heading">Why, or why not?</p>
          <Select
            label={`The ${named(props.planes, props.tool.state().selected)} against`}
            value={String(pair().index + 1)}
            options={pair().others.map(({ index }) => ({
              value: String(index + 1),
              label: named(props.planes, index),
            }))}
            onChange={(target) => props.tool.set({ target })}
          />
          <ul class="working reasons">
            <For each={reasons(props.planes, pair().from, pair().to, props.tool.house())}>
              {({ about, can, words, rule }) => (
                <li>
                  <b class={can ? 'good' : undefined}>
                    {about}: {can ? 'yes' : 'no'}.
                  </b>{' '}
                  {words} <Cite rule={rule} />
                </li>
              )}
            </For>
          </ul>
        </>
      )}
    </Show>
  );
}
