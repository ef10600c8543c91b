import { For, Index } from 'solid-js';
import { rerollFor } from '../../engine/air-support/attack.ts';
import { chanceOfHit } from '../../engine/air-support/attack-odds.ts';
import { FACES } from '../../engine/dice/faces.ts';
import { changedAt } from '../../settings/resolve.ts';
import { needing } from '../../tools/air-support/words.ts';
import { percent } from '../../words.ts';
import { Pool } from '../air-support/Pool.tsx';
import { useAirSupport } from '../air-support/rules.ts';

export function SupportLevels() {
  const rules = useAirSupport();
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Support</th>
          <th scope="col">Dice in the pool</th>
        </tr>
      </thead>
      <tbody>
        <For each={rules().levels}>
          {({ name, dice }, n) => (
            <tr>
              <th scope="row">{name}</th>
              <td>
                <span data-changed={changedAt(rules(), 'levels', n())}>{dice}</span>{' '}
                <Pool side="a" start={dice} left={dice} />
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

export function RangingAttempts() {
  const rules = useAirSupport();
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">You range in on</th>
          <th scope="col">Score to hit</th>
        </tr>
      </thead>
      <tbody>
        <Index each={rules().rangingIn}>
          {(penalty, n) => (
            <tr>
              <th scope="row">Attempt {n + 1}</th>
              <td data-changed={changedAt(rules(), 'rangingIn')}>
                {penalty() === 0 ? 'Unchanged' : `Add ${penalty()}`}
              </td>
            </tr>
          )}
        </Index>
        <tr>
          <th scope="row">None of them</th>
          <td>The attack ends</td>
        </tr>
      </tbody>
    </table>
  );
}

export function AirHitChances() {
  const rules = useAirSupport();
  /** The smallest flight with each kind of re-roll. */
  const flights = () => [...new Set([1, rules().reRoll.hitsUpTo + 1, rules().reRoll.missesFrom])];
  return (
    <table>
      <caption>The chance of hitting each team, re-rolls included</caption>
      <thead>
        <tr>
          <th scope="col">To hit</th>
          <For each={flights()}>
            {(aircraft) => (
              <th scope="col" class="figure">
                {aircraft} aircraft
              </th>
            )}
          </For>
        </tr>
      </thead>
      <tbody>
        <For each={FACES.slice(1)}>
          {(score) => (
            <tr>
              <th scope="row">{needing(score)}</th>
              <For each={flights()}>
                {(aircraft) => (
                  <td class="figure">
                    {percent(chanceOfHit(score, rerollFor(rules(), aircraft)))}
                  </td>
                )}
              </For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
