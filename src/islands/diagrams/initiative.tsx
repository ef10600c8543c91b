import { For } from 'solid-js';
import { type Distinction, distinctionsOf } from '../../engine/initiative/modifiers.ts';
import { changedAt } from '../../settings/resolve.ts';
import { signed } from '../../words.ts';
import { useInitiative } from '../initiative/rules.ts';

const HOLDINGS: Record<Distinction, string> = {
  mostAgile: 'The most agile aircraft',
  bestPilot: 'The best pilot',
  leastAgile: 'The least agile aircraft',
  worstPilot: 'The worst pilot',
  outnumbered: 'Fewer aircraft in play',
};

export function InitiativeModifiers() {
  const rules = useInitiative();
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">If your side has</th>
          <th scope="col" class="figure">
            Modifier
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={distinctionsOf(rules())}>
          {(distinction) => (
            <tr>
              <td>{HOLDINGS[distinction]}</td>
              <td class="figure" data-changed={changedAt(rules(), 'modifiers', distinction)}>
                {signed(rules().modifiers[distinction])}
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
