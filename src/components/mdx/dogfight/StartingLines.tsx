import { For } from 'solid-js';
import tables from 'virtual:dicta/dogfight';
import { type Side, SIDES } from '../../../engine/dogfight/tables.ts';
import { centre, hexesIn } from '../../../islands/ui/map/geometry.ts';
import { HexMap } from '../../../islands/ui/map/HexMap.tsx';
import { Shade } from '../../../islands/ui/map/Shade.tsx';
import { Silhouette } from '../../../islands/ui/map/Silhouette.tsx';
import { SIDE_NAMES } from '../../../islands/dogfight/side-names.ts';

const { columns, rows, frontLine, startRows } = tables.mission;
const LOOKS = {
  central: { tone: 'a', heading: 180, behind: -1 },
  allies: { tone: 'b', heading: 0, behind: 1 },
} as const;

const middleOf = (row: number) => centre({ column: Math.ceil(columns / 2), row });
const startOf = (side: Side) =>
  hexesIn({
    from: { column: 1, row: startRows[side] },
    to: { column: columns, row: startRows[side] },
  });

function Caption(props: { row: number; children: string }) {
  return (
    <text
      {...middleOf(props.row)}
      font-size="28"
      stroke="var(--paper)"
      stroke-width="10"
      stroke-linejoin="round"
      paint-order="stroke"
    >
      {props.children}
    </text>
  );
}

/** The whole map, with the front line and the row on which each side starts. */
export function StartingLines() {
  return (
    <HexMap
      label={`The map. The Central Powers start on row ${startRows.central}, north of the front line, and the Allies on row ${startRows.allies}, south of it.`}
      bounds={{ from: { column: 1, row: 1 }, to: { column: columns, row: rows } }}
      frontLine={frontLine}
      shading={
        <For each={SIDES}>
          {(side) => <Shade hexes={startOf(side)} marking="ring" tone={LOOKS[side].tone} />}
        </For>
      }
    >
      <Caption row={frontLine - 0.5}>Front line</Caption>
      <For each={SIDES}>
        {(side) => (
          <>
            <Caption row={startRows[side] + 2 * LOOKS[side].behind}>
              {`${SIDE_NAMES[side]}: row ${startRows[side]}`}
            </Caption>
            <For each={startOf(side).filter(({ column }) => column % 4 === 3)}>
              {(hex) => (
                <g transform={`translate(${centre(hex).x} ${centre(hex).y}) scale(1.5)`}>
                  <Silhouette side={LOOKS[side].tone} heading={LOOKS[side].heading} />
                </g>
              )}
            </For>
          </>
        )}
      </For>
    </HexMap>
  );
}
