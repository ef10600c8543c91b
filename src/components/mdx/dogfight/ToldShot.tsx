import { Show } from 'solid-js';
import type { Aircraft } from '../../../engine/dogfight/tables.ts';
import { AttackSum } from '../../../islands/damage/AttackSum.tsx';
import type { Shot } from '../../../islands/damage/shot.ts';
import { Outcome, Throws } from '../../../islands/damage/Throws.tsx';
import { DamageSheet } from '../../../islands/dogfight/DamageSheet.tsx';
import { type Citations, CitationsContext } from '../../../islands/ui/Cite.tsx';
import '../../../islands/ui/ui.css';

export function ToldShot(props: { shot: Shot; target: Aircraft; rules: Citations }) {
  return (
    <CitationsContext.Provider value={props.rules}>
      <AttackSum attack={props.shot.attack} />
      <Throws shot={props.shot} />
      <Show when={props.shot.outcome}>
        {(outcome) => (
          <>
            <Outcome outcome={outcome()} attack={props.shot.attack} target={props.target} />
            <DamageSheet
              aircraft={props.target}
              sheet={outcome().sheet}
              before={props.shot.before}
            />
          </>
        )}
      </Show>
    </CitationsContext.Provider>
  );
}
