import { createMemo, For } from 'solid-js';
import { fateOf } from '../../engine/referee/pilot.ts';
import { scoreboard } from '../../engine/referee/scoreboard.ts';
import type { State } from '../../engine/referee/state.ts';
import { FATES, fullName } from '../../forum/posts/pilots.ts';
import { Badge } from './Badge.tsx';

export function ScoreTable(props: { state: State }) {
  const rows = createMemo(() => {
    const { survivors, lost } = scoreboard(props.state);
    return [...survivors, ...lost.map((pilot) => ({ place: 'Lost', pilot }))];
  });

  return (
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
  );
}
