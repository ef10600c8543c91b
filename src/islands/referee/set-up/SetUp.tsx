import { createMemo, For, Index, Show } from 'solid-js';
import { ALLIANCES } from '../../../engine/dogfight/tables.ts';
import { evenSides } from '../../../engine/referee/even-sides.ts';
import { lineUp, startMission } from '../../../engine/referee/line-up.ts';
import { LONGEST_NAME } from '../../../engine/referee/sign-up.ts';
import { gameRules } from '../../../saves/game-rules.ts';
import { toast } from '../../../scripts/toast.ts';
import { SIDE_NAMES } from '../../../tools/dogfight/side-names.ts';
import { counted, listed } from '../../../words.ts';
import { Cite } from '../../ui/Cite.tsx';
import { Switch, TextField } from '../../ui/controls.tsx';
import type { Desk, Offered } from '../desk.ts';
import { AddPilots } from './AddPilots.tsx';
import { SeatRow } from './SeatRow.tsx';
import { StartingLine } from './StartingLine.tsx';

export function SetUp(props: { desk: Desk }) {
  const game = () => props.desk.game();
  const seats = createMemo(() => lineUp(game().rules, game().signUps));
  const start = createMemo(() => startMission(seats()));

  const strengths = () =>
    ALLIANCES.map((side) => {
      const types = seats().flatMap(({ mount }) =>
        mount?.aircraft.side === side ? [mount.aircraft] : [],
      );
      const twoSeaters = types.filter(({ guns }) => guns.observer.length > 0).length;
      return `${SIDE_NAMES[side]}: ${types.length}, with ${counted(twoSeaters, 'two-seater')}.`;
    }).join(' ');

  function hindrance(): string {
    const unsettled = seats().flatMap(({ starter, faults }, id) =>
      starter && !faults[0] ? [] : [`${id + 1}`],
    );
    if (!unsettled[0]) return 'Each side needs a pilot.';
    return `First settle ${unsettled[1] ? 'pilots' : 'pilot'} ${listed(unsettled)}.`;
  }

  function begin(): void {
    props.desk.command({ type: 'start', signUps: game().signUps });
    // Asks the browser not to clear a game that will run for weeks.
    void navigator.storage?.persist?.();
  }

  function even(): void {
    const signUps = evenSides(game().rules, game().signUps);
    const moved = signUps.filter((signUp) => !game().signUps.includes(signUp));
    if (!moved[0]) return toast('No second choice would make the sides more even.');
    props.desk.revise({ signUps });
    toast(`Given their second choice: ${listed(moved.map(({ player }) => player))}.`);
  }

  const house = () => game().rules.chosen.house;
  function switchHouseRule({ id, excludes, changes }: Offered, on: boolean): void {
    const dropped = on ? [id, ...excludes] : [id];
    const kept = game().rules.changes.filter(({ by }) => !by || !dropped.includes(by.id));
    props.desk.revise({ rules: gameRules(game().standard, on ? [...kept, ...changes] : kept) });
  }

  return (
    <div class="step">
      <div class="tool-columns">
        <div>
          <TextField
            label="Name of the game"
            value={game().title}
            maxLength={LONGEST_NAME}
            onChange={(title) => props.desk.save({ ...game(), title })}
          />
          <details>
            <summary>
              House rules: {house().length || 'none'}
              {game().rules.changes.some(({ by }) => !by) && ' (changed settings apply)'}
            </summary>
            <p class="hint">
              The game keeps these, and today’s tables, whatever the site shows later.
            </p>
            <For each={props.desk.houseRules}>
              {(offered) => (
                <Switch
                  label={offered.title}
                  value={house().includes(offered.id) ? '1' : '0'}
                  onChange={(on) => switchHouseRule(offered, on === '1')}
                />
              )}
            </For>
          </details>
          <AddPilots desk={props.desk} />
          <Show when={seats()[0]}>
            <h3>Roster</h3>
            <div class="answer" aria-live="polite">
              <p>{strengths()}</p>
            </div>
            <p class="row">
              <button type="button" onClick={even}>
                Even the sides
              </button>
              <Cite rule="evening-the-sides" />
            </p>
            <ol class="rows" aria-label="Roster">
              <Index each={seats()}>
                {(seat, id) => <SeatRow desk={props.desk} seat={seat()} id={id} />}
              </Index>
            </ol>
          </Show>
        </div>
        <Show when={seats().some(({ starter }) => starter)}>
          <StartingLine desk={props.desk} seats={seats()} />
        </Show>
      </div>
      <Show when={seats()[0]}>
        <p class="next">
          <button type="button" class="primary" disabled={!start()} onClick={begin}>
            Start the mission
          </button>
          <Show when={!start()}>
            <span class="hint">{hindrance()}</span>
          </Show>
        </p>
      </Show>
    </div>
  );
}
