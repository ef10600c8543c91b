import { createEffect, createSignal } from 'solid-js';

/** A part of set-up, fetched when it is first wanted. If that fails, the page offers a reload. */
export function createFetched<Part extends object>(
  wanted: () => unknown,
  fetch: () => Promise<Part>,
) {
  const [part, setPart] = createSignal<Part>();
  createEffect(() => {
    if (wanted() && !part())
      fetch().then(
        (fetched) => setPart(() => fetched),
        () => undefined,
      );
  });
  return part;
}
