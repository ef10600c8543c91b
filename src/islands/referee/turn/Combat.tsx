import { createMemo, Index } from 'solid-js';
import { crews, holdsFire } from '../../../engine/referee/combat.ts';
import { counted } from '../../../words.ts';
import { CrewCard } from '../../mission/CrewCard.tsx';
import { Cite } from '../../ui/Cite.tsx';
import type { Desk } from '../desk.ts';
import { Roll } from './Roll.tsx';

export function Combat(props: { desk: Desk }) {
  const all = createMemo(() => crews(props.desk.game().rules, props.desk.state()));
  const firing = () => all().filter(({ bursts }) => !holdsFire(bursts)).length;
  return (
    <>
      <div class="answer">
        <p>
          {counted(all().length, 'crew has', 'crews have')} a shot. Each fires medium bursts at the
          best target unless you change it. <Cite rule="no-word-on-firing" />
        </p>
      </div>

      <ul class="rows" aria-label="Possible shots">
        <Index each={all()}>
          {(crew) => (
            <CrewCard
              crew={crew()}
              onDeclare={(word) => props.desk.command({ type: 'declare', declarations: [word] })}
            />
          )}
        </Index>
      </ul>
      <Roll
        desk={props.desk}
        label={`Roll ${counted(firing(), 'shot')}`}
        withoutDice="Nobody fires"
      />
    </>
  );
}
