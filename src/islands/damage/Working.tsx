import { Show } from 'solid-js';
import type { Shot } from '../../tools/damage/shot.ts';
import { totalsFor } from '../../tools/damage/throw-words.ts';
import { counted, percent } from '../../words.ts';
import { BarChart } from '../ui/charts.tsx';
import { Cite } from '../ui/Cite.tsx';
import { AttackSum } from './AttackSum.tsx';
import { HitsTable, LocationTable } from './Tables.tsx';

export function Working(props: { shot: Shot; showTables: boolean }) {
  const possible = () =>
    props.shot.odds.hits.flatMap((chance, hits) => (chance ? [{ hits, chance }] : []));
  const score = () =>
    totalsFor(props.shot, 'hits').map((rolled) => rolled + props.shot.odds.value)[0];
  return (
    <div class="tool-columns">
      <div>
        <h2>The attack value</h2>
        <AttackSum attack={props.shot.attack} />
        <BarChart
          caption="The exact odds of hits"
          labels={possible().map(({ hits }) => counted(hits, 'hit'))}
          series={[{ name: 'Chance', values: possible().map(({ chance }) => chance) }]}
          format={percent}
          marked={possible().findIndex(({ hits }) => hits === props.shot.outcome?.hits.length)}
        />
      </div>
      <details class="shot-tables" open={props.showTables || score() !== undefined}>
        <summary>
          The damage tables<Show when={score() !== undefined}>, with this roll marked</Show>
        </summary>
        <p>
          Roll 2d6 and add the attack value. <Cite rule="counting-hits" />
        </p>
        <HitsTable score={score()} />
        <p>
          Roll 2d6 for each hit. <Cite rule="hit-location" />
        </p>
        <LocationTable rolls={totalsFor(props.shot, 'location')} />
      </details>
    </div>
  );
}
