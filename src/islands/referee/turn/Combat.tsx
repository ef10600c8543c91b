import { createMemo, Index, untrack } from 'solid-js';
import { crews, hasDeclared, holdsFire } from '../../../engine/referee/combat.ts';
import { fireSlip } from '../../../forum/slips.ts';
import { counted } from '../../../words.ts';
import { CrewCard } from '../../mission/CrewCard.tsx';
import { Cite } from '../../ui/Cite.tsx';
import type { Desk } from '../desk.ts';
import { createInbox } from './inbox.ts';
import { Messages, TakeFirst } from './Messages.tsx';
import { Roll } from './Roll.tsx';

export function Combat(props: { desk: Desk }) {
  const all = createMemo(() => crews(props.desk.game().rules, props.desk.state()));
  const firing = () => all().filter(({ bursts }) => !holdsFire(bursts)).length;
  const inbox = createInbox(
    untrack(() => props.desk),
    'declarations',
  );
  const declared = () => all().filter((crew) => hasDeclared(props.desk.state(), crew));
  const example = () => all().map((crew) => fireSlip(crew, props.desk.state().turn))[0] ?? '';
  const roll = () => `Roll ${counted(firing(), 'shot')}`;
  return (
    <>
      <div class="answer">
        <p>
          {counted(all().length, 'crew has', 'crews have')} a shot. Each fires medium bursts at the
          best target unless you change it. <Cite rule="no-word-on-firing" />
        </p>
      </div>

      <h3>
        Declarations: {declared().length} of {all().length} in
      </h3>
      <Messages desk={props.desk} inbox={inbox} example={example()} />
      <ul class="rows" aria-label="Possible shots">
        <Index each={all()}>
          {(crew) => (
            <CrewCard
              crew={crew()}
              note={declared().includes(crew()) ? 'has declared' : 'no word yet'}
              onDeclare={(word) => props.desk.command({ type: 'declare', declarations: [word] })}
            />
          )}
        </Index>
      </ul>
      <TakeFirst inbox={inbox} then={roll()}>
        <Roll desk={props.desk} label={roll()} withoutDice="Nobody fires" />
      </TakeFirst>
    </>
  );
}
