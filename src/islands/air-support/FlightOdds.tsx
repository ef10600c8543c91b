import { createMemo, For, Show } from 'solid-js';
import { gameFlights } from '../../engine/air-support/game-odds.ts';
import { enemyOf, type Side, SIDES } from '../../engine/sides.ts';
import { BarChart, ColumnChart } from '../ui/charts.tsx';
import { Cite } from '../ui/Cite.tsx';
import { counted, decimal, percent } from '../ui/words.ts';
import type { Forecast } from './forecast.ts';
import { RuleUsed } from './RuleUsed.tsx';
import { SpreadChart } from './SpreadChart.tsx';
import { dice, nameOf } from './words.ts';

const MOST_BARS = 10;

const sidesIn = (odds: Forecast): Side[] => SIDES.filter((side) => odds.game.pools[side] > 0);

export function FlightCharts(props: { odds: Forecast }) {
  const byTurn = createMemo(() => ({
    caption: 'Chance that a flight gets through',
    labels: Array.from({ length: props.odds.game.turns }, (_, n) => String(n + 1)),
    series: sidesIn(props.odds).map((side) => ({
      name: nameOf(side),
      values: props.odds.turns.filter((turn) => turn.side === side).map((turn) => turn.through),
    })),
    format: percent,
    most: 1,
  }));
  const overGame = createMemo(() => {
    const { rules, game, habits } = props.odds;
    return sidesIn(props.odds).map((side) => ({
      name: nameOf(side),
      values: gameFlights(rules, game, habits, side),
    }));
  });
  return (
    <Show when={sidesIn(props.odds).length > 0}>
      <Show
        when={props.odds.game.turns <= MOST_BARS}
        fallback={<ColumnChart {...byTurn()} axis="Turn" />}
      >
        <BarChart {...byTurn()} labels={byTurn().labels.map((turn) => `Turn ${turn}`)} />
      </Show>
      <SpreadChart caption="Flights that get through in the game" series={overGame()} />
    </Show>
  );
}

function SideWorking(props: { odds: Forecast; side: Side }) {
  const own = () => props.odds[props.side];
  const stopped = () => own().called - own().flights;
  return (
    <>
      <li>
        Starting with {dice(props.odds.game.pools[props.side])}, {nameOf(props.side)} calls{' '}
        {counted(own().called, 'flight')} on average. <Cite rule="calling-aircraft" />,{' '}
        <Cite rule="pool-shrinks" />
      </li>
      <Show when={stopped() > 0}>
        <li>
          {nameOf(enemyOf(props.side))} stops {decimal(stopped())} of them, paying a die for each
          attempt. <RuleUsed rule="interception" house={props.odds.rules.house} />,{' '}
          <Cite rule="interception-cost" />
        </li>
      </Show>
      <li>
        A flight of {nameOf(props.side)}’s averages {decimal(own().aircraft / own().flights)}{' '}
        aircraft. <RuleUsed rule="flight-size" house={props.odds.rules.house} />
      </li>
    </>
  );
}

export function FlightWorking(props: { odds: Forecast }) {
  return (
    <ul class="working">
      <For each={sidesIn(props.odds)}>
        {(side) => <SideWorking odds={props.odds} side={side} />}
      </For>
    </ul>
  );
}
