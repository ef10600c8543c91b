import { Show, untrack } from 'solid-js';
import { AttackSum } from '../../../islands/damage/AttackSum.tsx';
import type { Shot } from '../../../islands/damage/shot.ts';
import { Outcome, Throws } from '../../../islands/damage/Throws.tsx';
import { DamageSheet } from '../../../islands/dogfight/DamageSheet.tsx';
import { type Citations, CitationsContext } from '../../../islands/ui/Cite.tsx';
import '../../../islands/ui/ui.css';

export function ToldShot(props: { shot: Shot; rules: Citations }) {
  return (
    <CitationsContext.Provider value={untrack(() => props.rules)}>
      <AttackSum attack={props.shot.attack} />
      <Throws shot={props.shot} />
      <Outcome shot={props.shot} />
      <Show when={props.shot.outcome}>
        {(outcome) => (
          <DamageSheet
            aircraft={props.shot.target}
            sheet={outcome().sheet}
            before={props.shot.before}
          />
        )}
      </Show>
    </CitationsContext.Provider>
  );
}
