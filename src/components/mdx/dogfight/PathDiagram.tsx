import { formatCode } from '../../../engine/dogfight/manoeuvre.ts';
import { type Course, FlightPath, hexesOf } from '../../../islands/dogfight/FlightPath.tsx';
import { describeMove } from '../../../islands/dogfight/move-words.ts';
import { boundsAround } from '../../../islands/ui/map/geometry.ts';
import { HexMap } from '../../../islands/ui/map/HexMap.tsx';

export function PathDiagram(props: Course & { side: 'a' | 'b'; numbered?: boolean }) {
  const label = () =>
    [
      ...props.legs.map(({ move }) => `${formatCode(move)}: ${describeMove(move)}`),
      ...(props.refused ? [`${formatCode(props.refused.move)} is not legal.`] : []),
    ].join(' ');
  return (
    <div data-pagefind-ignore>
      <HexMap label={label()} bounds={boundsAround(hexesOf(props), 1)} numbered={props.numbered}>
        <FlightPath {...props} />
      </HexMap>
    </div>
  );
}
