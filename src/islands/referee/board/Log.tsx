import { createMemo } from 'solid-js';
import type { Desk } from '../desk.ts';
import { Sections } from '../Lines.tsx';
import { recentLog } from '../words/log.ts';

export function Log(props: { desk: Desk }) {
  const sections = createMemo(() => recentLog(props.desk.game(), props.desk.history()));
  return (
    <section class="log" aria-label="Log" hidden={sections().length === 0}>
      <h2>Log</h2>
      <Sections sections={sections()} />
    </section>
  );
}
