import { createMemo, createUniqueId, Index } from 'solid-js';
import { BURSTS } from '../../../engine/dogfight/tables.ts';
import {
  type Crew,
  crews,
  declarationOf,
  holdsFire,
  mayFire,
  safeBursts,
} from '../../../engine/referee/combat.ts';
import type { Declaration } from '../../../engine/referee/events.ts';
import { crewName } from '../../../forum/posts/pilots.ts';
import { angleInWords, oddsInWords } from '../../../forum/posts/shots.ts';
import { gunName } from '../../../tools/dogfight/shot-words.ts';
import { capitalised, counted } from '../../../words.ts';
import { Cite } from '../../ui/Cite.tsx';
import { Choice } from '../../ui/controls.tsx';
import { Badge } from '../Badge.tsx';
import type { Desk } from '../desk.ts';
import { Roll } from './Roll.tsx';

const TRIGGERS = ['none', ...BURSTS] as const;

function CrewCard(props: { desk: Desk; crew: Crew }) {
  const group = createUniqueId();
  const game = () => props.desk.game();
  const holding = () => holdsFire(props.crew.bursts);
  const bursts = () =>
    holding() ? safeBursts(game().rules, props.crew.pilot, props.crew.station) : props.crew.bursts;

  const declare = (changes: Partial<Declaration>) =>
    props.desk.command({
      type: 'declare',
      declarations: [{ ...declarationOf(props.crew), ...changes }],
    });

  const options = (gun: number) =>
    TRIGGERS.map((trigger) => ({
      value: trigger,
      label: trigger === 'none' ? 'Silent' : capitalised(trigger),
      disabled: !mayFire(game().rules, props.crew.pilot, props.crew.station, gun, trigger),
    }));

  return (
    <li>
      <fieldset class="crew">
        <legend>
          <Badge id={props.crew.pilot.id} side={props.crew.pilot.aircraft.side} />{' '}
          <b>{crewName(props.crew.pilot, props.crew.station)}</b>
        </legend>
        <Index each={props.crew.shots}>
          {(shot) => (
            <label class="switch">
              <input
                type="radio"
                name={group}
                checked={!holding() && shot() === props.crew.chosen}
                onChange={() => declare({ target: shot().target.id, bursts: bursts() })}
              />
              <span>
                At {shot().target.player}, {angleInWords(shot())}
                <small>
                  {capitalised(oddsInWords(game().rules, props.crew.pilot, shot(), bursts()))}
                </small>
              </span>
            </label>
          )}
        </Index>
        <label class="switch">
          <input
            type="radio"
            name={group}
            checked={holding()}
            onChange={() => declare({ bursts: bursts().map(() => 'none') })}
          />
          Hold fire
        </label>
        <Index each={props.crew.bursts}>
          {(burst, gun) => (
            <Choice
              label={capitalised(gunName(props.crew.pilot.aircraft, props.crew.station, gun))}
              options={options(gun)}
              value={burst()}
              onChange={(value) =>
                declare({
                  bursts: props.crew.bursts.with(
                    gun,
                    TRIGGERS.find((each) => each === value) ?? 'none',
                  ),
                })
              }
            />
          )}
        </Index>
      </fieldset>
    </li>
  );
}

export function Combat(props: { desk: Desk }) {
  const all = createMemo(() => crews(props.desk.game().rules, props.desk.state()));
  const firing = () => all().filter(({ bursts }) => !holdsFire(bursts)).length;
  return (
    <>
      <div class="answer">
        <p>
          {counted(all().length, 'crew has', 'crews have')} a shot. Each fires medium bursts at the
          best target unless you change it. <Cite rule="no-word-on-firing" />
        </p>
      </div>

      <ul class="rows" aria-label="Possible shots">
        <Index each={all()}>{(crew) => <CrewCard desk={props.desk} crew={crew()} />}</Index>
      </ul>
      <Roll
        desk={props.desk}
        label={`Roll ${counted(firing(), 'shot')}`}
        withoutDice="Nobody fires"
      />
    </>
  );
}
