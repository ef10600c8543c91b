import { createSignal, Show } from 'solid-js';
import { FORUM_FORMATS } from '../../../engine/referee/game.ts';
import { NOT_LOADED } from '../../../forum/faults.ts';
import { FORMAT_NAMES } from '../../../forum/markup.ts';
import { formatPost } from '../../../forum/post.ts';
import { publicReport } from '../../../forum/posts/report.ts';
import { download } from '../../../scripts/download.ts';
import { fileName } from '../../../scripts/game-files.ts';
import { toast } from '../../../scripts/toast.ts';
import { Choice, Switch } from '../../ui/controls.tsx';
import type { Desk } from '../desk.ts';

const FORMATS = FORUM_FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }));

export function Report(props: { desk: Desk }) {
  const [open, setOpen] = createSignal(false);
  const [linked, setLinked] = createSignal(true);
  const game = () => props.desk.game();
  const report = () => publicReport(game(), props.desk.history(), props.desk.site, linked());

  async function saveMap(): Promise<void> {
    const state = props.desk.state();
    const { drawPicture } = await import('./picture.tsx');
    download(
      `${fileName(game())}-turn-${state.turn}-${state.phase}.png`,
      await drawPicture(game(), state),
    );
  }

  return (
    <section class="report screen-only" aria-label="Public report">
      <div class="row">
        <button
          type="button"
          onClick={() =>
            props.desk.copyPost(report(), `Report copied as ${FORMAT_NAMES[game().forum]}.`)
          }
        >
          Copy report
        </button>
        <button type="button" onClick={() => saveMap().catch(() => toast(NOT_LOADED))}>
          Save map as PNG
        </button>
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>See the report ({FORMAT_NAMES[game().forum]})</summary>
        <Choice
          label="Format of reports and replies"
          options={FORMATS}
          value={game().forum}
          onChange={(value) =>
            props.desk.save({
              ...game(),
              forum: FORUM_FORMATS.find((each) => each === value) ?? 'text',
            })
          }
        />
        <Switch
          label="Link each pilot’s planning board"
          hint="Leave the links out where posts must be short."
          value={linked() ? '1' : '0'}
          onChange={(on) => setLinked(on === '1')}
        />
        <Show when={open()}>
          <textarea
            readOnly
            rows="12"
            aria-label="Text of the report"
            value={formatPost(game().forum, report())}
          />
        </Show>
      </details>
    </section>
  );
}
