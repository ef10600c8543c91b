import { createEffect, createMemo, Match, on, Show, Switch, untrack, useContext } from 'solid-js';
import type { Game } from '../../engine/referee/game.ts';
import { pending } from '../../engine/referee/turn.ts';
import { momentInWords } from '../../forum/posts/report.ts';
import { CitationsContext } from '../ui/Cite.tsx';
import { RulesContext } from '../ui/rules.ts';
import { Board } from './board/Board.tsx';
import { Log } from './board/Log.tsx';
import { Report } from './board/Report.tsx';
import { Squadrons } from '../mission/Squadrons.tsx';
import { createDesk, type Offered } from './desk.ts';
import { GameBar } from './GameBar.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import type { Opening } from './saving.ts';
import { LazySetUp } from './set-up/LazySetUp.tsx';
import { Combat } from './turn/Combat.tsx';
import { Orders } from './turn/Orders.tsx';
import { Scoreboard } from './turn/Scoreboard.tsx';
import { Upkeep } from './turn/Upkeep.tsx';

export function OpenGame(props: {
  opening: Opening;
  houseRules: readonly Offered[];
  onOpen: (game: Game) => void;
}) {
  const desk = createDesk(
    untrack(() => props.opening),
    useContext(CitationsContext),
    untrack(() => props.houseRules),
  );

  const step = createMemo(() => pending(desk.game().rules, desk.state()).at(-1)?.what);
  const title = createMemo(() => momentInWords(desk.game(), desk.state()));
  let heading: HTMLHeadingElement | undefined;

  // The button that was pressed has gone with its phase, so focus starts again from the top.
  createEffect(
    on(title, (_, before) => {
      if (!before || document.activeElement?.closest('.game-bar, .look-back')) return;
      heading?.focus({ preventScroll: true });
      heading?.closest('.open-game')?.scrollIntoView();
    }),
  );

  return (
    <RulesContext.Provider value={() => desk.game().rules}>
      <div class="open-game">
        <GameBar desk={desk} />
        <SaveNotice desk={desk} onOpen={props.onOpen} />
        <h2 class="moment" tabindex="-1" ref={(element) => (heading = element)}>
          {title()}
        </h2>
        <Show when={step() !== 'start'} fallback={<LazySetUp desk={desk} />}>
          <div class="tool-columns playing">
            <div class="step">
              <Report desk={desk} />
              <Switch fallback={<Upkeep desk={desk} />}>
                <Match when={desk.isPast()}>
                  <div class="answer">
                    <p>You are looking back. Nothing here changes the game.</p>
                  </div>
                  <p class="next">
                    <button type="button" class="primary" onClick={() => desk.lookAt(undefined)}>
                      Back to the present
                    </button>
                  </p>
                </Match>
                <Match when={step() === 'move'}>
                  <Orders desk={desk} />
                </Match>
                <Match when={step() === 'fire'}>
                  <Combat desk={desk} />
                </Match>
                <Match when={!step()}>
                  <Scoreboard desk={desk} onOpen={props.onOpen} />
                </Match>
              </Switch>
            </div>
            <div class="beside">
              <Board desk={desk} />{' '}
              <Squadrons pilots={desk.state().pilots} onSelect={desk.select} />
            </div>
            <Log desk={desk} />
          </div>
        </Show>
      </div>
    </RulesContext.Provider>
  );
}
