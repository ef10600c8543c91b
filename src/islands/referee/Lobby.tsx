import tables from 'virtual:dicta/dogfight';
import { DOGFIGHT_HOUSE_RULES } from '../../engine/dogfight/rules.ts';
import { type Game, newGame } from '../../engine/referee/game.ts';
import { parseSave, type SaveFault } from '../../engine/referee/save/file.ts';
import { activeHouse } from '../../scripts/house.ts';
import { toast } from '../../scripts/toast.ts';
import { Problems } from '../ui/Answer.tsx';
import { quoted } from '../ui/inputs.ts';
import { newSeed } from '../ui/tool.ts';
import { FileButton } from './FileButton.tsx';
import { SavedGames } from './SavedGames.tsx';
import { NOT_LOADED, whyNotOpened } from './words/faults.ts';

interface Props {
  readonly problem?: string;
  readonly onProblem: (problem: string) => void;
  readonly onOpen: (game: Game, messages?: string) => void;
}

const rulesInForce = () => ({
  tables,
  house: DOGFIGHT_HOUSE_RULES.filter((id) => activeHouse().includes(id)),
});

export function Lobby(props: Props) {
  const refuse = (name: string, fault: SaveFault) =>
    props.onProblem(`${quoted(name)} was not opened. ${whyNotOpened(fault)}`);

  function importGame(text: string, name: string): void {
    const saved = parseSave(text);
    if (saved.ok) props.onOpen(saved.value);
    else refuse(name, saved.problem);
  }

  async function demonstrate(): Promise<void> {
    const { demonstration } = await import('./demonstration.ts');
    const { game, messages } = demonstration(rulesInForce());
    props.onOpen(game, messages);
  }

  return (
    <div class="lobby needs-script">
      <p class="row">
        <button
          type="button"
          class="primary"
          onClick={() => props.onOpen(newGame(rulesInForce(), 'Dawn patrol', newSeed()))}
        >
          New game
        </button>
        <button type="button" onClick={() => demonstrate().catch(() => toast(NOT_LOADED))}>
          Try a demonstration
        </button>
        <FileButton
          label="Import a game"
          accept=".json,application/json"
          onText={importGame}
          onTooBig={(name) => refuse(name, { cause: 'too-big' })}
        />
      </p>
      <Problems problems={props.problem ? [{ message: props.problem }] : []} />
      <SavedGames />
    </div>
  );
}
