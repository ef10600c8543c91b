import { createSignal, Show } from 'solid-js';
import { MOST_PLANES } from '../../../engine/dogfight/plane.ts';
import { BLANK_SIGN_UP, type SignUp } from '../../../engine/referee/sign-up.ts';
import { NOT_LOADED, whyNoRoster } from '../../../forum/faults.ts';
import type { RosterFault } from '../../../forum/read-roster.ts';
import { counted, listed, quoted } from '../../../words.ts';
import { Problems } from '../../ui/Answer.tsx';
import type { Desk } from '../desk.ts';
import { FileButton } from '../../mission/FileButton.tsx';
import { PasteBox } from '../PasteBox.tsx';
import { SignUpFields } from './SignUpFields.tsx';

export function AddPilots(props: { desk: Desk }) {
  const [pasted, setPasted] = createSignal('');
  const [draft, setDraft] = createSignal(BLANK_SIGN_UP);
  const [problem, setProblem] = createSignal<string>();
  const [news, setNews] = createSignal('');

  function refuse(fault: RosterFault): false {
    setProblem(`Nobody was added. ${whyNoRoster(fault)}`);
    setNews('');
    return false;
  }

  function add(more: readonly SignUp[], skipped: readonly string[] = []): boolean {
    const signUps = [...props.desk.game().signUps, ...more];
    if (signUps.length > MOST_PLANES) return refuse({ cause: 'too-many', pilots: signUps.length });
    props.desk.revise({ signUps });
    const others = skipped.length > 9 ? [counted(skipped.length - 9, 'more line')] : [];
    const leftOut = listed([...skipped.slice(0, 9).map(quoted), ...others]);
    setProblem(undefined);
    setNews(
      `Added ${counted(more.length, 'pilot')}.${leftOut && ` Not a sign-up, so left out: ${leftOut}.`}`,
    );
    return true;
  }

  async function addList(text: string): Promise<void> {
    const reader = await import('../../../forum/read-roster.ts').catch(() => undefined);
    if (!reader) return void setProblem(NOT_LOADED);
    const roster = reader.readRoster(props.desk.game().rules, text);
    const added = roster.ok
      ? add(roster.value.signUps, roster.value.skipped)
      : refuse(roster.problem);
    if (added && text === pasted()) setPasted('');
  }

  return (
    <div class="screen-only">
      <PasteBox
        label="Sign-up list: player, nation, aircraft"
        placeholder={'Red 1, Germany, Fokker DrI\nBlue 1, UK, Camel'}
        value={pasted()}
        onChange={setPasted}
      />
      <p class="hint">
        Paste it from a spreadsheet or a post. A second choice, a pilot’s name, a hex and a facing
        may follow.
      </p>
      <p class="row">
        <button
          type="button"
          classList={{ primary: Boolean(pasted()) }}
          onClick={() => void addList(pasted())}
        >
          Add these pilots
        </button>
        <FileButton
          label="Open a list"
          accept=".csv,.tsv,.txt,text/*"
          onText={(text) => void addList(text)}
          onTooBig={() => refuse({ cause: 'too-big' })}
        />
      </p>
      <details>
        <summary>Add one pilot by form</summary>
        <form
          aria-label="New pilot"
          onSubmit={(event) => {
            event.preventDefault();
            if (add([draft()])) setDraft(BLANK_SIGN_UP);
          }}
        >
          <SignUpFields
            signUp={draft()}
            onChange={(changes) => setDraft({ ...draft(), ...changes })}
          />
          <button type="submit">Add this pilot</button>
        </form>
      </details>
      <Show when={problem()}>{(message) => <Problems problems={[{ message: message() }]} />}</Show>
      <p role="status">{news()}</p>
    </div>
  );
}
