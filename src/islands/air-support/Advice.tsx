import { createMemo, Show } from 'solid-js';
import { type Incoming, interceptionAdvice, type Stake } from '../../engine/air-support/advice.ts';
import type { Game, Habits } from '../../engine/air-support/game.ts';
import { plays, type Ruleset } from '../../engine/air-support/rules.ts';
import { enemyOf } from '../../engine/sides.ts';
import { Result } from '../ui/Answer.tsx';
import { Cite } from '../ui/Cite.tsx';
import { counted, decimal, percent } from '../ui/words.ts';
import { RuleUsed } from './RuleUsed.tsx';
import { aircraft, dice, nameOf } from './words.ts';

/** Answers "should I intercept now?". */
export function Advice(props: { rules: Ruleset; game: Game; incoming: Incoming; habits: Habits }) {
  const advice = createMemo(() =>
    interceptionAdvice(props.rules, props.game, props.incoming, props.habits),
  );
  const you = () => nameOf(enemyOf(props.incoming.side));
  const enemy = () => nameOf(props.incoming.side);
  const pool = () => props.incoming.pools[enemyOf(props.incoming.side)];
  const pays = () => advice().breakEven >= 1;
  // Flights differ in size only where the call sets it.
  const inAircraft = (stake: Stake) =>
    plays(props.rules, 'plane-per-success') ? ` (${aircraft(stake.aircraft)})` : '';
  return (
    <>
      <p>
        Should {you()} intercept?{' '}
        <Result name="advice" value={pays() ? 'intercept' : 'hold'}>
          {pays() ? 'Yes.' : 'No.'}
        </Result>{' '}
        With {dice(pool())} the chance of stopping this flight is{' '}
        <Result name="stop" value={advice().stops.flights}>
          {percent(advice().stops.flights)}
        </Result>
        {inAircraft(advice().stops)}, and trying costs {you()}{' '}
        <Result name="cost" value={advice().costs.flights}>
          {advice().costs.flights > 0
            ? counted(advice().costs.flights, 'later flight')
            : 'no later flights'}
        </Result>
        {inAircraft(advice().costs)}. <RuleUsed rule="interception" house={props.rules.house} />,{' '}
        <Cite rule="interception-cost" />
      </p>
      <p class="hint">
        <Show when={advice().concedes.flights >= 0.005}>
          The smaller pool also lets {decimal(advice().concedes.flights)} more of {enemy()}’s
          flights through later.{' '}
        </Show>
        <Show
          when={Number.isFinite(advice().breakEven)}
          fallback={
            pool() === 1
              ? 'A last die is never lost.'
              : `${you()} has no call left to save the die for.`
          }
        >
          Holding back is better if one of {you()}’s aircraft is worth more than{' '}
          {decimal(Math.max(0, advice().breakEven))} of {enemy()}’s.
        </Show>
      </p>
    </>
  );
}
