import { createMemo, Show } from 'solid-js';
import { type Incoming, interceptionAdvice, type Stake } from '../../engine/air-support/advice.ts';
import type { Battle, WhoIntercepts } from '../../engine/air-support/battle.ts';
import type { AirSupportRules } from '../../engine/air-support/rules.ts';
import { enemyOf } from '../../engine/sides.ts';
import { aircraft, dice, nameOf } from '../../tools/air-support/words.ts';
import { decimal, percent } from '../../words.ts';
import { Result } from '../ui/Answer.tsx';
import { Cite } from '../ui/Cite.tsx';

/** Answers "should I intercept now?". */
export function Advice(props: {
  rules: AirSupportRules;
  game: Battle;
  incoming: Incoming;
  intercepts: WhoIntercepts;
}) {
  const advice = createMemo(() =>
    interceptionAdvice(props.rules, props.game, props.incoming, props.intercepts),
  );
  const you = () => nameOf(enemyOf(props.incoming.side));
  const enemy = () => nameOf(props.incoming.side);
  const pool = () => props.incoming.pools[enemyOf(props.incoming.side)];
  const isFree = () => pool() <= props.rules.leastDice || props.rules.shrink.intercept === 0;
  const pays = () => advice().breakEven >= 1;
  // Flights differ in size only where the call sets it.
  const inAircraft = (stake: Stake) =>
    props.rules.flight === 'per-success' ? ` (${aircraft(stake.aircraft)})` : '';
  return (
    <>
      <p>
        Should {you()} intercept?{' '}
        <Result name="advice" value={pays() ? 'intercept' : 'hold'}>
          {pays() ? 'Yes.' : 'No.'}
        </Result>{' '}
        With {dice(pool())}, {you()} stops this flight{' '}
        <Result name="stop" value={advice().stops.flights}>
          {percent(advice().stops.flights)}
        </Result>{' '}
        of the time{inAircraft(advice().stops)}. On average, trying costs{' '}
        <Result name="cost" value={advice().costs.flights}>
          {advice().costs.flights > 0
            ? `${decimal(advice().costs.flights)} ${advice().costs.flights < 0.995 ? 'of a later flight' : 'later flights'}`
            : 'no later flights'}
        </Result>
        {inAircraft(advice().costs)}. <Cite rule="interception" />,{' '}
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
            isFree()
              ? `Trying costs ${you()} no dice.`
              : `${you()} has no call left to save the dice for.`
          }
        >
          Holding back is better if one of {you()}’s aircraft is worth more than{' '}
          {decimal(Math.max(0, advice().breakEven))} of {enemy()}’s.
        </Show>
      </p>
    </>
  );
}
