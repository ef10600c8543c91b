import type { Pilot } from '../../engine/referee/pilot.ts';
import { StepButton } from '../mission/StepButton.tsx';
import { Controls } from './Controls.tsx';
import { Said } from './Notes.tsx';

/**
 * Stands between two players' orders. Nothing secret is on the page while it shows, and its button
 * is not where Fly was, so that no second tap can lift it.
 */
export function Curtain(props: { pilot?: Pilot; onReady: () => void }) {
  const note = () => ({
    lead: `Pass the phone to ${props.pilot?.player},`,
    words: `in the ${props.pilot?.aircraft.name}, and look away.`,
    rules: ['secret-orders'],
  });
  return (
    <Controls actions={<Said note={note()} />}>
      <StepButton onClick={props.onReady}>I am {props.pilot?.player}</StepButton>
    </Controls>
  );
}
