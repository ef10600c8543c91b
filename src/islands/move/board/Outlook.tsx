import { formatCode } from '../../../engine/dogfight/manoeuvre.ts';
import { counted } from '../../../words.ts';
import type { Planner } from './planner.ts';

function outlook({ planned, foe, chosen, rows, movesOf, name }: Planner): string {
  if (!planned()) return 'No answer yet: something needs mending, as the note below says.';
  const [enemy, order, best] = [foe(), chosen(), rows()[0]];
  if (order && !order.option.plane)
    return `${formatCode(order.option.move)} takes you off the map.`;
  if (!enemy) return 'There is no enemy on the board.';

  const moves = counted(movesOf(enemy.index).length, 'move');
  const row = order ?? best;
  if (!row || rows().every(({ shots, shotAt }) => shots + shotAt === 0))
    return `${name(enemy.index)} has ${moves}. Whatever you both fly, neither will have a shot this turn.`;
  const flying = `${order ? 'Fly' : 'Your best balance is'} ${formatCode(row.option.move)}${order ? ' and' : ':'}`;
  return `${name(enemy.index)} has ${moves}. ${flying} you have a shot against ${row.shots || 'none'} of them, and are shot at after ${row.shotAt || 'none'}.`;
}

/** The pilot's prospects against the chosen enemy, in a sentence. */
export function Outlook(props: { planner: Planner }) {
  return (
    <div class="answers" aria-live="polite">
      <div class="answer">
        <p>{outlook(props.planner)}</p>
      </div>
    </div>
  );
}
