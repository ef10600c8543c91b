import { createMemo, For } from 'solid-js';
import type { Game } from '../../../engine/referee/game.ts';
import { fateOf } from '../../../engine/referee/pilot.ts';
import { nextMission, scoreboard } from '../../../engine/referee/scoreboard.ts';
import { FATES, fullName } from '../../../forum/posts/pilots.ts';
import { resultInWords } from '../../../forum/posts/report.ts';
import { gameRules } from '../../../saves/game-rules.ts';
import { DOGFIGHT } from '../../dogfight/rules.ts';
import { Cite } from '../../ui/Cite.tsx';
import { Badge } from '../../mission/Badge.tsx';
import type { Desk } from '../desk.ts';

export function Scoreboard(props: { desk: Desk; onOpen: (game: Game) => void }) {
  const rows = createMemo(() => {
    const { survivors, lost } = scoreboard(props.desk.state());
    return [...survivors, ...lost.map((pilot) => ({ place: 'Lost', pilot }))];
  });

  function flyAgain(): void {
    if (props.desk.fault() && !confirm('This mission is not saved. Leave it for the next?')) return;
    const [game, { standard }] = [props.desk.game(), DOGFIGHT];
    props.onOpen(
      nextMission(game, props.desk.state(), standard, gameRules(standard, game.rules.changes)),
    );
  }

  return (
    <div class="scoreboard">
      <div class="answer">
        <p>
          {resultInWords(props.desk.state())} <Cite rule="winning" />
        </p>
      </div>
      <table>
        <caption>Scoreboard</caption>
        <thead>
          <tr>
            <th>Place</th>
            <th>Pilot</th>
            <th class="figure">Victories</th>
            <th class="figure">XP</th>
          </tr>
        </thead>
        <tbody>
          <For each={rows()}>
            {({ place, pilot }) => (
              <tr>
                <td>{place}</td>
                <th scope="row">
                  <Badge id={pilot.id} side={pilot.aircraft.side} /> {fullName(pilot)}
                  <small>
                    {pilot.aircraft.name}, {FATES[fateOf(pilot)]}
                  </small>
                </th>
                <td class="figure">{pilot.victories}</td>
                <td class="figure">{pilot.xp}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <p class="next">
        <button type="button" class="primary" onClick={flyAgain}>
          Next mission
        </button>
        <span class="hint">Survivors keep their XP and victories; novices replace the lost.</span>
      </p>
    </div>
  );
}
