import { createMemo, Index } from 'solid-js';
import { type Attack, attackValue } from '../../engine/dogfight/attack.ts';
import { factorInWords } from '../../tools/dogfight/shot-words.ts';
import { signed } from '../../words.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { Cite } from '../ui/Cite.tsx';
import './damage.css';

export function AttackSum(props: { attack: Attack }) {
  const rules = useDogfight();
  const sum = createMemo(() => attackValue(rules(), props.attack));
  return (
    <table class="damage-table attack-sum">
      <tbody>
        <Index each={sum().factors}>
          {(factor) => (
            <tr>
              <th scope="row">
                {factorInWords(factor(), props.attack, sum().burst)} <Cite rule={factor().rule} />
              </th>
              <td class="figure">{signed(factor().value)}</td>
            </tr>
          )}
        </Index>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Attack value</th>
          <td class="figure">{signed(sum().value)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
