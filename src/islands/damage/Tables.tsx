import { rowFor } from '../../engine/dice/table.ts';
import { hitsTable, locationTable } from '../../tools/dogfight/damage-tables.ts';
import { listed } from '../../words.ts';
import { useDogfight } from '../dogfight/rules.ts';
import { RollTable } from '../ui/RollTable.tsx';
import './damage.css';

/** `score` marks the column that it falls in. */
export function HitsTable(props: { score?: number }) {
  const rules = useDogfight();
  const marked = () =>
    props.score === undefined ? [] : [rowFor(rules().damage.hits, props.score)];
  return <RollTable table={hitsTable(rules())} marked={marked()} />;
}

/** `rolls` holds each hit's roll in order, and marks their rows. */
export function LocationTable(props: { rolls?: readonly number[] }) {
  const rules = useDogfight();
  const table = () => locationTable(rules());
  const marked = () => props.rolls?.map((roll) => rowFor(table().rows, roll)) ?? [];
  const cell = (row: number) =>
    listed(marked().flatMap((each, n) => (each === row ? `${n + 1}` : [])));
  return (
    <RollTable
      table={table()}
      marked={marked()}
      more={marked().length ? { heading: 'Hit', cell } : undefined}
    />
  );
}
