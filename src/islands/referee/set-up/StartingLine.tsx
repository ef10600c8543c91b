import { createMemo } from 'solid-js';
import { formatHex, type Position } from '../../../engine/hex/hex.ts';
import type { Seat } from '../../../engine/referee/line-up.ts';
import type { Piece } from '../../dogfight/Planes.tsx';
import { SkyMap } from '../../dogfight/SkyMap.tsx';
import type { Desk } from '../desk.ts';

export function StartingLine(props: { desk: Desk; seats: readonly Seat[] }) {
  const pieces = createMemo(() =>
    props.seats.map(
      ({ starter, mount }, id): Piece | undefined =>
        starter &&
        mount && {
          ...starter,
          side: mount.aircraft.side,
          badge: `${id + 1}`,
          name: starter.player,
        },
    ),
  );
  const chosen = () => pieces()[props.desk.selected() ?? -1];

  function place(id: number, { hex, facing }: Position): void {
    const signUps = props.desk
      .game()
      .signUps.map((signUp, seat) =>
        seat === id ? { ...signUp, hex: formatHex(hex), facing } : signUp,
      );
    props.desk.revise({ signUps }, `${id} place`);
  }

  return (
    <div>
      <h3>Starting line</h3>
      <SkyMap
        label="Starting positions"
        startWhole
        pieces={pieces()}
        wanted={[chosen(), ...pieces()].flatMap((piece) => piece?.hex ?? [])}
        selected={props.desk.selected()}
        onSelect={props.desk.select}
        onMove={place}
        onPick={(hex) => {
          const piece = chosen();
          if (piece) place(props.desk.selected() ?? -1, { hex, facing: piece.facing });
        }}
        above={
          <p class="hint screen-only">
            Drag an aircraft, or tap it and then a hex. By keyboard, the arrows move it and L and R
            turn it.
          </p>
        }
        shading={() => undefined}
      />
    </div>
  );
}
