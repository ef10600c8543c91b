import { createMemo } from 'solid-js';
import { momentInWords } from '../../../forum/posts/report.ts';
import { Select } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';

export function LookBack(props: { desk: Desk }) {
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
  const look = (moment: number) =>
    props.desk.lookAt(moment < props.desk.game().cursor ? moment : undefined);
  return (
    <div class="look-back">
      <Select
        label="Look back through the game"
        options={moments()}
        value={`${props.desk.moment()}`}
        onChange={(moment) => look(Number(moment))}
      />
    </div>
  );
}
