import { createSignal, For, Show, untrack } from 'solid-js';
import { withBase } from '../../base.ts';
import { ALLIANCES } from '../../engine/dogfight/tables.ts';
import { LEVELS } from '../../engine/referee/events.ts';
import { stateOf } from '../../engine/referee/fold.ts';
import type { Game } from '../../engine/referee/game.ts';
import type { Chosen } from '../../engine/ruleset.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import { evened, isEven } from '../../solo/even.ts';
import { aircraftOf, gameOf, type Plan, planOf } from '../../solo/plan.ts';
import { SIDE_NAMES } from '../../tools/dogfight/side-names.ts';
import { capitalised } from '../../words.ts';
import { DOGFIGHT } from '../dogfight/rules.ts';
import { Choice, Switch } from '../ui/controls.tsx';
import { rulesFor } from '../ui/rules.ts';
import { FlightList } from './FlightList.tsx';

export interface Offered {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly excludes: readonly string[];
}

interface Props {
  /** The fight in hand, from which the choices start. */
  readonly game: Game;
  /** The reader's rules. */
  readonly chosen: Chosen;
  readonly houseRules: readonly Offered[];
  readonly onBegin: (game: Game) => void;
  readonly onClose: () => void;
}

const { standard } = DOGFIGHT;

export function SetUp(props: Props) {
  const [plan, setPlan] = createSignal(untrack(() => planOf(standard, props.game)));
  const [house, setHouse] = createSignal(
    untrack(() => (props.chosen.house[0] ? props.chosen : props.game.rules.chosen).house),
  );
  const revise = (changes: Partial<Plan>) => setPlan({ ...plan(), ...changes });
  const unfinished = () =>
    [stateOf(props.game)].some((now) => now.phase !== 'over' && now.legs.size);

  function toggle({ id, excludes }: Offered, on: boolean): void {
    const rest = house().filter((other) => other !== id && !(on && excludes.includes(other)));
    setHouse(on ? [...rest, id] : rest);
  }

  async function begin(): Promise<void> {
    const rules = await rulesFor(DOGFIGHT, { house: house(), set: props.chosen.set });
    props.onBegin(gameOf(standard, rules, plan(), newSeed()));
  }

  return (
    <section class="fly-sheet" aria-label="New fight">
      <p class="hint">
        New to this? <a href={withBase('/fly/school/')}>Flight school</a> takes a few minutes.
      </p>
      <Choice
        label="Against"
        options={[
          { value: '', label: 'The computer' },
          { value: 'friend', label: 'A friend, on this phone' },
        ]}
        value={plan().twoPlayers ? 'friend' : ''}
        onChange={(value) => revise({ twoPlayers: Boolean(value) })}
      />
      <Choice
        label="Computer pilots"
        options={LEVELS.map((level) => ({ value: level, label: capitalised(level) }))}
        value={plan().level}
        onChange={(value) => revise({ level: LEVELS.find((level) => level === value) })}
      />
      <Choice
        label="Your side"
        options={ALLIANCES.map((side) => ({ value: side, label: SIDE_NAMES[side] }))}
        value={aircraftOf(standard, plan().ours[0]).side}
        onChange={() => revise({ ours: plan().theirs, theirs: plan().ours })}
      />
      <div class="flight-lists">
        <FlightList
          title="Your flight"
          seat={(place) => (place ? `wingman ${place}` : 'Your aircraft')}
          add="Add a wingman"
          flight={plan().ours}
          onChange={(ours) => revise({ ours })}
        />
        <FlightList
          title={plan().twoPlayers ? 'Your friend’s flight' : 'The enemy'}
          seat={(place) => `enemy ${place + 1}`}
          add="Add an enemy"
          flight={plan().theirs}
          onChange={(theirs) => revise({ theirs })}
        />
      </div>
      <p class="row" aria-live="polite">
        <button
          type="button"
          disabled={evened(standard, plan()) === plan()}
          onClick={() => setPlan(evened(standard, plan()))}
        >
          Even the sides
        </button>
        {isEven(standard, plan()) ? 'The sides are even.' : 'The sides are not even.'}
      </p>
      <details>
        <summary>
          House rules: {props.houseRules.filter(({ id }) => house().includes(id)).length || 'none'}
        </summary>
        <For each={props.houseRules}>
          {(rule) => (
            <Switch
              label={rule.title}
              hint={rule.summary}
              value={house().includes(rule.id) ? '1' : '0'}
              onChange={(value) => toggle(rule, value === '1')}
            />
          )}
        </For>
        <p class="hint">
          Any changes that you keep in the <a href={withBase('/workshop/')}>workshop</a> apply too.
        </p>
      </details>
      <p class="next">
        <button type="button" onClick={() => props.onClose()}>
          Back
        </button>
        <button type="button" class="primary" onClick={() => void begin()}>
          Take off{' '}
          <Show when={unfinished()}>
            <small>and give up the present fight</small>
          </Show>
        </button>
      </p>
    </section>
  );
}
