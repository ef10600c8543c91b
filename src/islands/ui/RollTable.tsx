import { Index, type JSX, Show } from 'solid-js';
import type { PrintedTable } from '../../engine/dice/table.ts';
import { bandInWords } from '../../tools/dice/band-words.ts';
import './roll-table.css';

interface Props {
  readonly table: PrintedTable;
  /** The places of the rows that dice have fallen on. */
  readonly marked?: readonly number[];
  /** One more column, such as each row's chance. */
  readonly more?: { readonly heading: string; readonly cell: (row: number) => JSX.Element };
}

/** Draws any table that dice are rolled on: ours or a club's, in a rule or in a calculator. */
export function RollTable(props: Props) {
  /** A line of headings and then a line for each row, as the table is read downwards. */
  function grid() {
    const { heading, columns, rows, totalsChanged } = props.table;
    const { more } = props;
    const headings = [heading, ...columns, ...(more ? [more.heading] : [])];
    const cells = rows.map((row, n) => [
      bandInWords(row),
      ...row.cells,
      ...(more ? [more.cell(n)] : []),
    ]);
    return [headings, ...cells].map((line, n) =>
      line.map((words, column) => ({
        words,
        heads: !n || (!column && !props.table.across),
        marked: props.marked?.includes(n - 1) || undefined,
        changed: !column
          ? totalsChanged
          : column > columns.length
            ? undefined
            : rows[n - 1]?.changed,
      })),
    );
  }
  const lines = (down = grid()) =>
    props.table.across ? down[0]?.map((_, n) => down.flatMap((line) => line[n] ?? [])) : down;

  return (
    <div class="scrolls" tabindex="0">
      <table class="roll-table" classList={{ across: props.table.across, more: !!props.more }}>
        <Show when={props.table.note}>
          <caption>{props.table.note}</caption>
        </Show>
        <tbody>
          <Index each={lines()}>
            {(line, n) => (
              <tr>
                <Index each={line()}>
                  {(cell) => (
                    <Show
                      when={cell().heads}
                      fallback={
                        <td aria-current={cell().marked} data-changed={cell().changed}>
                          {cell().words}
                        </td>
                      }
                    >
                      <th
                        scope={n || props.table.across ? 'row' : 'col'}
                        aria-current={cell().marked}
                        data-changed={cell().changed}
                      >
                        {cell().words}
                      </th>
                    </Show>
                  )}
                </Index>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  );
}
