import { Index, Show } from 'solid-js';
import tables from 'virtual:dicta/initiative';
import { ofSide } from '../../engine/initiative/aircraft.ts';
import { type Modifier, modifiersOf } from '../../engine/initiative/modifiers.ts';
import type { InitiativeHouseRule } from '../../engine/initiative/rules.ts';
import { Cite } from '../ui/Cite.tsx';
import { signed } from '../ui/words.ts';
import type { Turn } from './turn.ts';
import { DISTINCTION_NAMES, letterOf, namesOf } from './words.ts';

const PLAIN_ROLL = 'Each side rolls a plain die, and ties are rolled again.';

const HOUSE_METHODS: Record<InitiativeHouseRule, string> = {
  'die-per-plane': 'Every aircraft rolls a plain die, and the lowest moves first.',
  'high-roll': `${PLAIN_ROLL} The loser moves everything first.`,
  alternate: `${PLAIN_ROLL} The sides take turns, and the loser starts.`,
  'quality-ladder': `${PLAIN_ROLL} The winner sets the ladder and starts each rung.`,
};

function reason({ distinction, holders, side, amount }: Modifier): string {
  const rating = holders[0]?.[distinction.endsWith('pilot') ? 'quality' : 'agility'];
  const worth = side ? `${signed(amount)} to side ${letterOf(side)}` : 'Both sides, so it cancels';
  return `${namesOf(holders)} (${rating}). ${worth}.`;
}

/** Each modifier with its reason, and who would win a tie. */
export function Working(props: { turn: Turn }) {
  const houseRule = () => props.turn.method !== 'edge' && props.turn.method;
  function ties(): string {
    const side = props.turn.contest?.tiesTo;
    const { aircraft } = props.turn;
    if (!side) return 'rolled again, as numbers are equal.';
    const more = ofSide(side, aircraft).length;
    return `to side ${letterOf(side)}, with ${more} aircraft against ${aircraft.length - more}.`;
  }
  return (
    <Show
      when={houseRule()}
      fallback={
        <>
          <h2>The modifiers</h2>
          <ul class="working">
            <Index each={modifiersOf(props.turn.aircraft, tables)}>
              {(modifier) => (
                <li>
                  <b>{DISTINCTION_NAMES[modifier().distinction]}:</b> {reason(modifier())}{' '}
                  <Cite rule={modifier().rule} />
                </li>
              )}
            </Index>
            <li>
              <b>Ties:</b> {ties()} <Cite rule="initiative-tie" />
            </li>
          </ul>
        </>
      }
    >
      {(id) => (
        <p>
          {HOUSE_METHODS[id()]} <Cite rule={id()} />
        </p>
      )}
    </Show>
  );
}
