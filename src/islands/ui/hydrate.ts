import { type Component, createComponent, Suspense } from 'solid-js';
import { hydrate } from 'solid-js/web';

/**
 * Stands in for the client of @astrojs/solid-js, which ships Solid's store so that props and
 * slots can change. A calculator has fixed props and no slots, and every kilobyte is budgeted.
 */
export default (element: HTMLElement) =>
  <Props extends object>(Island: Component<Props>, props: Props): void => {
    // The server renders inside a Suspense, and hydration keys follow the same nesting.
    const root = () =>
      createComponent(Suspense, {
        get children() {
          return createComponent(Island, props);
        },
      });
    hydrate(root, element, { renderId: element.dataset.solidRenderId });
  };
