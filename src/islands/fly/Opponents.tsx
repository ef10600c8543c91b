import { Show } from 'solid-js';
import { LEVELS } from '../../engine/referee/events.ts';
import type { Plan } from '../../solo/plan.ts';
import { capitalised } from '../../words.ts';
import { Choice } from '../ui/controls.tsx';

/** Who leads the other flight, and how well the computer flies. */
export function Opponents(props: { plan: Plan; onChange: (plan: Plan) => void }) {
  return (
    <>
      <Choice
        label="Against"
        options={[
          { value: '', label: 'The computer' },
          { value: 'friend', label: 'A friend, on this phone' },
        ]}
        value={props.plan.twoPlayers ? 'friend' : ''}
        onChange={(value) => props.onChange({ ...props.plan, twoPlayers: Boolean(value) })}
      />
      <Show when={!props.plan.twoPlayers || props.plan.ours[1] || props.plan.theirs[1]}>
        <Choice
          label="Computer pilots"
          options={LEVELS.map((level) => ({ value: level, label: capitalised(level) }))}
          value={props.plan.level}
          onChange={(value) =>
            props.onChange({
              ...props.plan,
              level: LEVELS.find((each) => each === value) ?? props.plan.level,
            })
          }
        />
      </Show>
    </>
  );
}
