import { createMemo } from 'solid-js';
import { recentLog } from '../../../forum/posts/log.ts';
import type { Desk } from '../desk.ts';
import { Sections } from '../../mission/Lines.tsx';

export function Log(props: { desk: Desk }) {
  const sections = createMemo(() => recentLog(props.desk.game(), props.desk.history()));
  return (
    <section class="log" aria-label="Log" hidden={sections().length === 0}>
      <h2>Log</h2>
      <Sections sections={sections()} />
    </section>
  );
}
