import { batch, createEffect, createSignal, on, onCleanup, onMount, Show, untrack } from 'solid-js';
import type { Game } from '../../engine/referee/game.ts';
import { parseSave } from '../../saves/file.ts';
import { newSeed } from '../../scripts/new-seed.ts';
import type { Note } from '../../solo/note.ts';
import { firstDuel, gameOf } from '../../solo/plan.ts';
import type { Citations } from '../../tools/tool.ts';
import { DOGFIGHT } from '../dogfight/rules.ts';
import { CitationsContext } from '../ui/Cite.tsx';
import { createPart } from '../ui/part.ts';
import { createReadersRules } from '../ui/rules.ts';
import { Bar } from './Bar.tsx';
import { CONDUCT, Fight } from './Fight.tsx';
import { readied } from './flight.ts';
import type { Halt } from '../../solo/sortie.ts';
import { onFlownElsewhere, savedFight, saveFight } from './saving.ts';
import type { Offered } from './SetUp.tsx';
import './sheet.css';

const notice = (lead: string, words: string): Note => ({ lead, words, rules: [] });

const UNREADABLE = notice('Your saved fight cannot be read.', 'Your first move here replaces it.');
const UNSAVED = notice('This browser will not save.', 'The fight lasts until you close the tab.');
const FOLLOWED = notice('You flew on in another tab,', 'and this one has caught up.');

type Screen = 'fight' | 'set-up' | 'log';

/** Solo play: the saved fight or else a new duel, with its set-up and log behind the bar. */
export function Fly(props: { citations: Citations; houseRules: readonly Offered[] }) {
  const readers = createReadersRules(DOGFIGHT);
  const [opened, setOpened] = createSignal<Halt>();
  const [game, setGame] = createSignal<Game>();
  const [said, say] = createSignal<Note>();
  const [screen, setScreen] = createSignal<Screen>('fight');
  const setUp = createPart(
    () => import('./SetUp.tsx'),
    () => screen() === 'set-up',
  );
  const log = createPart(
    () => import('./Log.tsx'),
    () => screen() === 'log',
  );

  let latest: Game | undefined;
  async function open(next: Game, note?: Note): Promise<void> {
    latest = next;
    const halt = await readied(next, CONDUCT);
    if (latest !== next) return;
    batch(() => {
      setOpened(halt);
      setGame(halt.game);
      say(note);
    });
  }

  let file: string | null = null;
  function save(next: Game): void {
    const unsaved = !saveFight(next);
    // Once is enough.
    say(unsaved && !file ? UNSAVED : undefined);
    file = savedFight();
    setGame(next);
  }

  function begin(next: Game): void {
    save(next);
    setScreen('fight');
    void open(next, said());
  }

  /** A duel is not saved until it is begun, so until then it follows the reader's rules. */
  function load(note?: Note): void {
    const [rules, stored] = [readers(), savedFight()];
    if (!rules || (stored && stored === file)) return;
    const saved = stored ? parseSave(stored) : undefined;
    if (saved?.ok) {
      file = stored;
      void open(saved.value, note);
    } else
      void open(gameOf(DOGFIGHT.standard, rules, firstDuel(rules), newSeed()), saved && UNREADABLE);
  }
  createEffect(on(readers, () => load()));
  onMount(() => onCleanup(onFlownElsewhere(() => untrack(() => load(FOLLOWED)))));

  const tab = (name: Screen, label: string) => (
    <button
      type="button"
      disabled={!opened()}
      aria-pressed={screen() === name}
      onClick={() => setScreen(screen() === name ? 'fight' : name)}
    >
      {label}
    </button>
  );

  return (
    <CitationsContext.Provider value={untrack(() => props.citations)}>
      <div class="fly mission" data-screen={screen()} data-ready={opened() && ''}>
        <Bar title="Dogfight">
          {tab('log', 'Log')}
          {tab('set-up', 'New fight')}
        </Bar>
        <Show when={opened()} keyed>
          {(halt) => (
            <Fight
              from={halt}
              notice={said()}
              onStep={save}
              onBegin={begin}
              onSetUp={() => setScreen('set-up')}
            />
          )}
        </Show>
        <Show when={game()}>
          {(now) => (
            <>
              <Show when={screen() === 'log' && log()} keyed>
                {({ Log }) => <Log game={now()} onClose={() => setScreen('fight')} />}
              </Show>
              <Show when={screen() === 'set-up' && setUp()} keyed>
                {({ SetUp }) => (
                  <SetUp
                    game={now()}
                    chosen={readers()?.chosen ?? now().rules.chosen}
                    houseRules={props.houseRules}
                    onBegin={begin}
                    onClose={() => setScreen('fight')}
                  />
                )}
              </Show>
            </>
          )}
        </Show>
      </div>
    </CitationsContext.Provider>
  );
}
