import { type Component, createComponent, type JSX } from 'solid-js';
import { hydrate, render } from 'solid-js/web';

type Island<Props extends object> = Component<Props> & {
  /** Fetches what the first render needs, and says whether that is what the server drew. */
  prepare?: (props: Props) => Promise<boolean>;
};

const inside = (child: () => JSX.Element): JSX.Element => createComponent(child, {});

/**
 * Stands in for the client of @astrojs/solid-js, which ships Solid's store so that props and
 * slots can change. A calculator has fixed props and no slots, and every kilobyte is budgeted.
 */
export default (element: HTMLElement) =>
  async <Props extends object>(Island: Island<Props>, props: Props): Promise<void> => {
    // Hydration keys follow the server's nesting, which is inside a Suspense. Nothing suspends, so
    // bare components stand in for it and its context, and its code is not sent.
    const root = () => inside(() => inside(() => createComponent(Island, props)));
    if (Island.prepare && !(await Island.prepare(props))) {
      element.replaceChildren();
      render(root, element);
    } else hydrate(root, element, { renderId: element.dataset.solidRenderId });
  };
