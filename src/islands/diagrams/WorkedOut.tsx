import { For, useContext } from 'solid-js';
import {
  type Attributes,
  type FigureTag,
  type Worked,
  workOut,
} from '../../tools/measures/tags.ts';
import { BarChart } from '../ui/charts.tsx';
import { RulesContext } from '../ui/rules.ts';
import { SpreadChart } from '../ui/SpreadChart.tsx';

const table = ({ caption, corner, columns, rows }: Worked & { kind: 'table' }) => (
  <div class="scrolls" tabindex="0">
    <table class="worked-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          <For each={columns}>{(name) => <th scope="col">{name}</th>}</For>
        </tr>
      </thead>
      <tbody>
        <For each={rows}>
          {([name, cells]) => (
            <tr>
              <th scope="row">{name}</th>
              <For each={cells}>{(cell) => <td class="figure">{cell}</td>}</For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  </div>
);

function drawn(worked: Worked) {
  switch (worked.kind) {
    case 'figure':
      return worked.words;
    case 'spread':
      return <SpreadChart {...worked} />;
    case 'bars':
      return <BarChart {...worked} />;
    case 'table':
      return table(worked);
  }
}

export function WorkedOut(props: { worked: Worked }) {
  return <>{drawn(props.worked)}</>;
}

/** A figure, chart or table under the reader's own rules. */
export function Following(props: { tag: FigureTag; attributes: Attributes }) {
  const rules = useContext(RulesContext);
  function worked(): Worked {
    const result = workOut(props.tag, props.attributes, rules?.().chosen);
    return result.ok ? result.value : { kind: 'figure', words: 'none under your rules' };
  }
  return <WorkedOut worked={worked()} />;
}
