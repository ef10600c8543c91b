import { For } from 'solid-js';
import type { AirSupportHouseRule, AirSupportRule } from '../../engine/air-support/rules.ts';
import type { House } from '../../engine/house.ts';
import { Cite } from '../ui/Cite.tsx';

const AMENDED_BY: Partial<Record<AirSupportRule, readonly AirSupportHouseRule[]>> = {
  interception: ['intercept-on-6'],
  'flight-size': ['fixed-flight', 'plane-per-success'],
  'ranging-in': ['flat-cover'],
};

/** Links to a rule, and to any house rule in force that amends it. */
export function RuleUsed(props: { rule: AirSupportRule; house: House }) {
  return (
    <>
      <Cite rule={props.rule} />
      <For each={AMENDED_BY[props.rule]?.filter((id) => props.house.includes(id))}>
        {(id) => (
          <>
            , <Cite rule={id} />
          </>
        )}
      </For>
    </>
  );
}
