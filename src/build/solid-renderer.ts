import type { NamedSSRLoadedRendererValue, SSRResult } from 'astro';
import { type Component, createComponent } from 'solid-js';
import { NoHydration, renderToString, ssr } from 'solid-js/web';

/** How many components each page has drawn, which keeps their ids apart. */
const drawn = new WeakMap<SSRResult, number>();

/** Draws a Solid component at build time, as plain HTML. */
const renderer: NamedSSRLoadedRendererValue = {
  name: 'solid',
  check: async (Drawing: unknown) => typeof Drawing === 'function',
  async renderToStaticMarkup(this: { result: SSRResult }, Drawing: Component, props, slots) {
    const count = drawn.get(this.result) ?? 0;
    drawn.set(this.result, count + 1);
    const given = slots.default ? { ...props, children: ssr([String(slots.default)]) } : props;
    const html = renderToString(
      () =>
        createComponent(NoHydration, {
          get children() {
            return createComponent(Drawing, given);
          },
        }),
      { renderId: `s${count}-` },
    );
    // Solid parts neighbouring texts with this even when nothing will hydrate them.
    return { html: html.replaceAll('<!--!$-->', '') };
  },
};

export default renderer;
