import { Show } from 'solid-js';
import type { Game, Habits } from '../../engine/air-support/game.ts';
import { type Play, type PlayedTurn, scoreOf } from '../../engine/air-support/play.ts';
import type { Ruleset } from '../../engine/air-support/rules.ts';
import { SIDES } from '../../engine/sides.ts';
import { counted } from '../ui/words.ts';
import { Advice } from './Advice.tsx';
import { outcomeWords, purposeWords } from './step-words.ts';
import { aircraft, nameOf } from './words.ts';

function finalScore(game: Game, play: Play): string {
  const scores = SIDES.filter((side) => game.pools[side] > 0).map((side) => {
    const { flights, kills } = scoreOf(side, play.turns);
    return `${nameOf(side)} flew ${counted(flights, 'flight')} and destroyed ${counted(kills, 'team')}.`;
  });
  return `The game is over. ${scores.join(' ')}`;
}

function nextWords({ turn, side, halt }: PlayedTurn): string | undefined {
  if (halt.wants === 'dice') return `Turn ${turn}: ${purposeWords(halt.purpose)}.`;
  if (halt.wants === 'intercept') return `Turn ${turn}: ${nameOf(side)} has called a flight.`;
  if (halt.wants === 'attack')
    return `Turn ${turn}: set the target for ${nameOf(side)}’s ${aircraft(halt.aircraft)}.`;
  return undefined;
}

/** What has just happened, and what the game is waiting for. */
export function Situation(props: { rules: Ruleset; game: Game; play: Play; habits?: Habits }) {
  const now = () => props.play.turns.at(-1);
  function latest(): string {
    const thrown = props.play.turns.flatMap((turn) => turn.throws).at(-1);
    const wants = now()?.halt.wants;
    return thrown && wants !== 'intercept' && wants !== 'attack' ? outcomeWords(thrown) : '';
  }
  function incoming() {
    const turn = now();
    if (turn?.halt.wants !== 'intercept' || !props.habits) return undefined;
    return {
      habits: props.habits,
      flight: { ...turn, pools: props.play.pools, scoringDice: turn.halt.scoringDice },
    };
  }
  return (
    <Show when={now()} fallback={<p>Give one side some air support to start a game.</p>}>
      {(turn) => (
        <>
          <p>
            {latest()} <b>{nextWords(turn()) ?? finalScore(props.game, props.play)}</b>
          </p>
          <Show when={incoming()}>
            {(called) => (
              <Advice
                rules={props.rules}
                game={props.game}
                incoming={called().flight}
                habits={called().habits}
              />
            )}
          </Show>
        </>
      )}
    </Show>
  );
}
