import { type Component, createComponent, createRoot } from 'solid-js';
import { insert } from 'solid-js/web';

type Island<Props extends object> = Component<Props> & {
  /** Fetches what the first drawing needs. */
  prepare?: (props: Props) => Promise<unknown>;
};

/** Notes what a reader has done to the build's drawing, and returns how to do it to the next. */
function noteHandling(island: HTMLElement): () => void {
  const all = <Kind extends HTMLElement>(tag: string) => [...island.querySelectorAll<Kind>(tag)];
  const open = all<HTMLDetailsElement>('details').map((details) => details.open);
  const scrolled = all('div').map((box) => box.scrollLeft);
  const focused = island.querySelector<HTMLElement>(':focus');
  const place = focused ? all(focused.localName).indexOf(focused) : -1;
  return () => {
    all<HTMLDetailsElement>('details').forEach((details, at) => (details.open = !!open[at]));
    all('div').forEach((box, at) => scrolled[at] && (box.scrollLeft = scrolled[at]));
    if (focused) all(focused.localName)[place]?.focus({ preventScroll: true });
  };
}

/** Draws an island afresh, and puts it in place of the build's drawing in one step. */
export default (element: HTMLElement) =>
  async <Props extends object>(Island: Island<Props>, props: Props): Promise<void> => {
    await Island.prepare?.(props);
    // A press that began on the old drawing would be lost with it.
    while (element.matches(':active')) await new Promise(requestAnimationFrame);
    // Effects wait for the root to finish, so until then the two drawings are alike.
    createRoot(() => {
      const handle = noteHandling(element);
      const drawing = createComponent(Island, props);
      element.replaceChildren();
      insert(element, drawing);
      handle();
    });
  };
