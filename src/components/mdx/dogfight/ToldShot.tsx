import { Show, untrack } from 'solid-js';
import { AttackSum } from '../../../islands/damage/AttackSum.tsx';
import { Outcome, Throws } from '../../../islands/damage/Throws.tsx';
import { DamageSheet } from '../../../islands/dogfight/DamageSheet.tsx';
import { CitationsContext } from '../../../islands/ui/Cite.tsx';
import type { Shot } from '../../../tools/damage/shot.ts';
import type { Citations } from '../../../tools/tool.ts';
import '../../../islands/ui/ui.css';

export function ToldShot(props: { shot: Shot; citations: Citations }) {
  return (
    <CitationsContext.Provider value={untrack(() => props.citations)}>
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
