import { downedBy } from '../../engine/dogfight/damage.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { nextShot, rollTheShot } from '../../tools/damage/fight.ts';
import { isFirstTap, Undo } from '../ui/GameControls.tsx';
import type { DamageTool } from './tool.ts';

export function RollButtons(props: { tool: DamageTool; onRoll: () => void }) {
  const done = () => Boolean(props.tool.shot()?.outcome);
  const down = ({ sheet } = props.tool.shown()) => sheet && downedBy(sheet);
  function roll(): void {
    props.tool.play(rollTheShot(newSeed()));
    props.onRoll();
  }
  return (
    <p class="shot-buttons needs-script">
      <button
        type="button"
        classList={{ primary: props.tool.canFire() }}
        aria-disabled={!props.tool.canFire()}
        onClick={(event) => isFirstTap(event) && roll()}
      >
        {done() ? 'Roll another' : 'Roll the shot'}
      </button>
      <button
        type="button"
        aria-disabled={!done() && !down()}
        onClick={() => props.tool.play(nextShot)}
      >
        Next shot
      </button>
      <Undo game={props.tool} />
    </p>
  );
}
