import { For, Show } from 'solid-js';
import tables from 'virtual:dicta/dogfight';
import { hitBand } from '../../engine/dogfight/attack.ts';
import { bandInWords, locationInWords } from '../dogfight/shot-words.ts';
import { listed } from '../ui/words.ts';
import './damage.css';

export const OWN_TABLE = 'This site’s own table, which differs from any printed edition.';

/** `score` marks the column that it falls in. */
export function HitsTable(props: { score?: number }) {
  const used = () => props.score !== undefined && hitBand(tables, props.score);
  return (
    <div class="scrolls" tabindex="0">
      <table class="damage-table hits-table">
        <caption>{OWN_TABLE}</caption>
        <tbody>
          <tr>
            <th scope="row">Total</th>
            <For each={tables.damage.hits}>
              {(band) => <td aria-current={band === used() || undefined}>{bandInWords(band)}</td>}
            </For>
          </tr>
          <tr>
            <th scope="row">Hits</th>
            <For each={tables.damage.hits}>
              {(band) => <td aria-current={band === used() || undefined}>{band.hits}</td>}
            </For>
          </tr>
        </tbody>
      </table>
    </div>
  );
}

/** `rolls` holds each hit's roll in order, and marks their rows. */
export function LocationTable(props: { rolls?: readonly number[] }) {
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
        <For each={tables.damage.locations}>
          {(location) => (
            <tr aria-current={hitsOn(location.roll).length > 0 || undefined}>
              <th scope="row">{location.roll}</th>
              <td>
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
