import { formatCode } from '../../../engine/dogfight/manoeuvre.ts';
import { FlightPath, hexesOf, type Route } from '../../../islands/dogfight/FlightPath.tsx';
import { HexMap } from '../../../islands/ui/map/HexMap.tsx';
import { describeMove } from '../../../tools/dogfight/move-words.ts';
import { boundsAround } from '../../../tools/map/geometry.ts';

export function PathDiagram(props: Route & { side: 'a' | 'b'; numbered?: boolean }) {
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
