import { createMemo, Show } from 'solid-js';
import { Select } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';
import { Sections } from '../Lines.tsx';
import { turnLog } from '../words/log.ts';
import { momentInWords } from '../words/report.ts';

export function Log(props: { desk: Desk }) {
  /** The end of each phase so far, latest first. */
  const moments = createMemo(() =>
    props.desk
      .states()
      .flatMap((state, moment, all) =>
        moment === 0 || all[moment + 1]?.phase === state.phase
          ? []
          : [{ value: `${moment}`, label: momentInWords(props.desk.game(), state) }],
      )
      .reverse(),
  );

  const sections = createMemo(() => {
    const { turn, phase } = props.desk.state();
    const states = props.desk.states().slice(0, props.desk.moment() + 1);
    return (phase === 'orders' ? [turn - 1, turn] : [turn]).flatMap((each) =>
      turnLog(props.desk.game(), states, each),
    );
  });

  const look = (moment: number) =>
    props.desk.lookAt(moment < props.desk.game().cursor ? moment : undefined);

  return (
    <section class="log" aria-label="Log">
      <div class="screen-only">
        <Select
          label="Look back through the game"
          options={moments()}
          value={`${props.desk.moment()}`}
          onChange={(moment) => look(Number(moment))}
        />
      </div>
      <Show
        when={sections()[0]}
        fallback={<p class="hint">Every move and every die will be logged here.</p>}
      >
        <Sections sections={sections()} />
      </Show>
    </section>
  );
}
