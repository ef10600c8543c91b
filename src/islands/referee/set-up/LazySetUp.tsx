import { type Component, createSignal, onMount, Show } from 'solid-js';
import { NOT_LOADED } from '../../../forum/faults.ts';
import { Problems } from '../../ui/Answer.tsx';
import type { OpenDesk } from '../desk.ts';

/** Set-up is needed once in a game of weeks, so it is fetched only then. */
export function LazySetUp(props: { desk: OpenDesk }) {
  const [loaded, setLoaded] = createSignal<{ SetUp: Component<{ desk: OpenDesk }> }>();
  const [failed, setFailed] = createSignal(false);
  onMount(() => import('./SetUp.tsx').then(setLoaded, () => setFailed(true)));
  return (
    <Show
      when={loaded()}
      keyed
      fallback={<Problems problems={failed() ? [{ message: NOT_LOADED }] : []} />}
    >
      {(module) => <module.SetUp desk={props.desk} />}
    </Show>
  );
}
