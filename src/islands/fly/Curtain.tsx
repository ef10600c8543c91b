import type { Pilot } from '../../engine/referee/pilot.ts';
import { StepButton } from '../mission/StepButton.tsx';
import { Controls } from './Controls.tsx';
import { Said } from './Notes.tsx';

/** Stands between two players' orders. Nothing secret is on the page while it shows. */
export function Curtain(props: { pilot?: Pilot; onReady: () => void }) {
  return (
    <Controls actions={<StepButton onClick={props.onReady}>I am {props.pilot?.player}</StepButton>}>
      <Said
        note={{
          lead: `Pass the phone to ${props.pilot?.player},`,
          words: `in the ${props.pilot?.aircraft.name}, and look away.`,
          rules: ['secret-orders'],
        }}
      />
    </Controls>
  );
}
