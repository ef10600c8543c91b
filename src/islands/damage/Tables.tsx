import { For, Show } from 'solid-js';
import { hitBand } from '../../engine/dogfight/attack.ts';
import { changedAt } from '../../settings/resolve.ts';
import { bandInWords, locationInWords } from '../../tools/dogfight/shot-words.ts';
import { listed } from '../../words.ts';
import { useDogfight } from '../dogfight/rules.ts';
import './damage.css';

export const OWN_TABLE = 'This site’s own table, which differs from any printed edition.';

/** `score` marks the column that it falls in. */
export function HitsTable(props: { score?: number }) {
  const rules = useDogfight();
  const used = () => props.score !== undefined && hitBand(rules(), props.score);
  return (
    <div class="scrolls" tabindex="0">
      <table class="damage-table hits-table">
        <caption>{OWN_TABLE}</caption>
        <tbody>
          <tr>
            <th scope="row">Total</th>
            <For each={rules().damage.hits}>
              {(band) => <td aria-current={band === used() || undefined}>{bandInWords(band)}</td>}
            </For>
          </tr>
          <tr>
            <th scope="row">Hits</th>
            <For each={rules().damage.hits}>
              {(band, n) => (
                <td
                  aria-current={band === used() || undefined}
                  data-changed={changedAt(rules(), 'damage', 'hits', n())}
                >
                  {band.hits}
                </td>
              )}
            </For>
          </tr>
        </tbody>
      </table>
    </div>
  );
}

/** `rolls` holds each hit's roll in order, and marks their rows. */
export function LocationTable(props: { rolls?: readonly number[] }) {
  const rules = useDogfight();
  const hitsOn = (roll: number) =>
    (props.rolls ?? []).flatMap((each, hit) => (each === roll ? [String(hit + 1)] : []));
  return (
    <table class="damage-table location-table">
      <caption>{OWN_TABLE}</caption>
      <thead>
        <tr>
          <th scope="col">2d6</th>
          <th scope="col">Boxes to cross off</th>
        </tr>
      </thead>
      <tbody>
        <For each={rules().damage.locations}>
          {(location, n) => (
            <tr aria-current={hitsOn(location.roll).length > 0 || undefined}>
              <th scope="row">{location.roll}</th>
              <td data-changed={changedAt(rules(), 'damage', 'locations', n())}>
                {locationInWords(location)}
                <Show when={hitsOn(location.roll).length}>
                  {(count) => (
                    <small>
                      {count() > 1 ? ' hits' : ' hit'} {listed(hitsOn(location.roll))}
                    </small>
                  )}
                </Show>
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
