import { createMemo } from 'solid-js';
import { BarChart, type Series } from '../ui/charts.tsx';
import { percent } from '../ui/words.ts';
import { bands } from './bands.ts';

/** The chance of each count, for one or more distributions. */
export function SpreadChart(props: { caption: string; series: readonly Series[] }) {
  const rows = createMemo(() => bands(props.series.map(({ values }) => values)));
  return (
    <BarChart
      caption={props.caption}
      labels={rows().labels}
      series={props.series.map(({ name }, n) => ({ name, values: rows().values[n] ?? [] }))}
      format={percent}
    />
  );
}
