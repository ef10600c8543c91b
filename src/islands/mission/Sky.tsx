import { For } from 'solid-js';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import type { PilotId } from '../../engine/referee/events.ts';

import { isFlying, pilotAt } from '../../engine/referee/pilot.ts';
import type { State } from '../../engine/referee/state.ts';
import type { Bounds } from '../../tools/map/geometry.ts';
import { Ground } from '../dogfight/Ground.tsx';
import { type Piece, Planes } from '../dogfight/Planes.tsx';
import { HexMap } from '../ui/map/HexMap.tsx';
import { Shade } from '../ui/map/Shade.tsx';
import { toneOf } from '../ui/map/Silhouette.tsx';
import { Trail } from '../ui/map/Trail.tsx';

interface Props {
  readonly rules: DogfightRules;
  readonly state: State;
  readonly bounds: Bounds;
  readonly selected?: PilotId;
  readonly onSelect?: (id: PilotId) => void;
}

/** The aircraft and their latest trails. One that has just gone down is a cross on its hex. */
export function Sky(props: Props) {
  const pieces = () =>
    props.state.pilots.map((pilot): Piece | undefined => {
      const { id, hex, facing, aircraft, player } = pilot;
      return isFlying(pilot)
        ? { hex, facing, side: aircraft.side, badge: `${id + 1}`, name: player }
        : undefined;
    });
  const wrecks = () =>
    props.state.pilots.filter(
      (pilot) => props.state.legs.has(pilot.id) && !pilot.left && !isFlying(pilot),
    );

  return (
    <HexMap
      label="The map"
      bounds={props.bounds}
      numbered
      frontLine={props.rules.mission.frontLine}
      interactive={Boolean(props.onSelect)}
      shading={
        <For each={wrecks()}>
          {({ hex, aircraft }) => (
            <Shade hexes={[hex]} marking="cross" tone={toneOf(aircraft.side)} />
          )}
        </For>
      }
    >
      <Ground pieces={props.state.ground} />
      <g class="trails">
        <For each={[...props.state.legs]}>
          {([id, leg]) => (
            <Trail path={leg} side={toneOf(pilotAt(props.state.pilots, id).aircraft.side)} />
          )}
        </For>
      </g>
      <Planes
        pieces={pieces()}
        bounds={props.bounds}
        selected={props.selected}
        onSelect={props.onSelect}
      />
    </HexMap>
  );
}
