import { Index, Show } from 'solid-js';
import type { Aircraft } from '../../engine/dogfight/tables.ts';
import { pointsOf } from '../../engine/referee/points.ts';
import { flightPoints } from '../../solo/even.ts';
import { aircraftOf, MOST_A_SIDE } from '../../solo/plan.ts';
import { capitalised, listed } from '../../words.ts';
import { DOGFIGHT } from '../dogfight/rules.ts';
import { Select } from '../ui/controls.tsx';

interface Props {
  readonly title: string;
  /** What to call the aircraft in each place. */
  readonly seat: (place: number) => string;
  readonly add: string;
  readonly flight: readonly string[];
  readonly onChange: (flight: readonly string[]) => void;
}

const { standard } = DOGFIGHT;

function sketch({ guns, stability, sheet }: Aircraft): string {
  const names = (station: typeof guns.fixed) =>
    station[1] && station[0]?.type === station[1].type
      ? `twin ${station[1].name}`
      : listed(station.map(({ name }) => name));
  const observer = guns.observer[0] ? `; observer with ${names(guns.observer)}` : '';
  return `${capitalised(names(guns.fixed))}${observer}. Stability ${stability}, ${sheet}.`;
}

/** One side's aircraft, and what they cost. */
export function FlightList(props: Props) {
  const options = () =>
    standard.aircraft
      .filter(({ side }) => side === aircraftOf(standard, props.flight[0]).side)
      .map((type) => ({ value: type.id, label: `${type.name} (${pointsOf(standard, type)})` }));
  return (
    <fieldset class="flight-list">
      <legend>
        <b>{props.title}</b> <span>{flightPoints(standard, props.flight)} points</span>
      </legend>
      <Index each={props.flight}>
        {(type, place) => (
          <div class="seat">
            <Select
              label={props.seat(place)}
              hideLabel
              options={options()}
              value={type()}
              onChange={(value) => props.onChange(props.flight.with(place, value))}
            />
            <Show when={place > 0}>
              <button
                type="button"
                aria-label={`Remove ${props.seat(place)}`}
                onClick={() => props.onChange(props.flight.toSpliced(place, 1))}
              >
                Remove
              </button>
            </Show>
            <small>{sketch(aircraftOf(standard, type()))}</small>
          </div>
        )}
      </Index>
      <button
        type="button"
        disabled={props.flight.length >= MOST_A_SIDE}
        onClick={() => props.onChange([...props.flight, ...props.flight.slice(-1)])}
      >
        {props.add}
      </button>
    </fieldset>
  );
}
