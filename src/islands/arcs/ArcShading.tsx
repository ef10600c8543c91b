import { For } from 'solid-js';
import tables from 'virtual:dicta/dogfight';
import { arc, blindSpot } from '../../engine/dogfight/arcs.ts';
import type { Plane } from '../../engine/dogfight/plane.ts';
import { tailingArc } from '../../engine/dogfight/tailing.ts';
import type { Hex } from '../../engine/hex/hex.ts';
import type { House } from '../../engine/house.ts';
import { type Bounds, within } from '../ui/map/geometry.ts';
import { Shade, ShadeKey } from '../ui/map/Shade.tsx';
import type { Layer } from './spec.ts';

const LOOKS = {
  fixed: { label: 'Fixed guns', marking: 'stripes', tone: 'accent' },
  observer: { label: 'Observer', marking: 'dots', tone: 'good' },
  'blind-spot': { label: 'Blind spot', marking: 'cross' },
  nose: { label: 'Can tail into', marking: 'ring', tone: 'b' },
  tail: { label: 'Can be tailed from', marking: 'corners', tone: 'a' },
} as const;

export function hexesOf(layer: Layer, plane: Plane, house: House): Hex[] {
  if (layer === 'nose' || layer === 'tail') return tailingArc(tables, plane, layer);
  return layer === 'blind-spot'
    ? blindSpot(tables, house, plane)
    : arc(tables, house, plane, layer);
}

interface Props {
  readonly layers: readonly Layer[];
  readonly plane?: Plane;
  readonly house: House;
  readonly bounds: Bounds;
}

export function ArcShading(props: Props) {
  const hexes = (layer: Layer) =>
    props.plane
      ? hexesOf(layer, props.plane, props.house).filter((hex) => within(props.bounds, hex))
      : [];
  return (
    <For each={props.layers}>{(layer) => <Shade {...LOOKS[layer]} hexes={hexes(layer)} />}</For>
  );
}

export function ArcKey(props: { layers: readonly Layer[] }) {
  return (
    <p class="map-key">
      <For each={props.layers}>{(layer) => <ShadeKey {...LOOKS[layer]} />}</For>
    </p>
  );
}
