import { ContentMistake } from '../data/mistake.ts';
import { placeOf } from '../rulebook/source.ts';
import type { Source } from '../rulebook/types.ts';
import Link from './Link.astro';
import ScrollingTable from './ScrollingTable.astro';
import StandardOnly from './StandardOnly.astro';

const modules = import.meta.glob<{ default: unknown }>(
  ['./mdx/**/*.astro', '../compat/tags/*.astro'],
  { eager: true },
);

const Nothing = () => '';

/** What an MDX file may use without an import: every file under `mdx/` and `compat/tags/`, by its name. */
export function vocabulary(source: Source, { calculators = true } = {}): Record<string, unknown> {
  const components: Record<string, unknown> = {};
  for (const [path, module] of Object.entries(modules)) {
    const omitted = !calculators && path.includes('/calculators/');
    components[path.replace(/^.*\/|\.astro$/g, '')] = omitted ? Nothing : module.default;
  }
  const unknown = source.outline.find((tag) => !(tag.name in components));
  if (unknown) {
    const known = Object.keys(components).sort().join(', ');
    throw new ContentMistake(
      placeOf(source, unknown),
      'there is no such tag.',
      `Use one of: ${known}.`,
    );
  }
  return { ...components, StandardOnly, a: Link, table: ScrollingTable };
}
