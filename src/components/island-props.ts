import { ContentMistake } from '../data/mistake.ts';
import type { Citations } from '../islands/ui/Cite.tsx';
import { type ToolSpec, withDefaults } from '../islands/ui/inputs.ts';
import type { ToolProps } from '../islands/ui/tool.ts';
import { targets } from '../rulebook/index.ts';
import { shortLabel } from '../rulebook/labels.ts';
import { presetOf } from './attributes.ts';

/** The attributes of a calculator's tag: its inputs, named as in its address, and three more. */
export interface CalculatorProps {
  /** Set by the tool's own page, which alone reads and writes the address. */
  ownPage?: boolean;
  /** A house rule to show beside the standard rules. */
  compare?: string;
  seed?: string;
  [input: string]: unknown;
}

export const citations = (ids: readonly string[]): Citations =>
  Object.fromEntries(
    ids.map((id) => [id, shortLabel(targets.find(id, 'content/rules (a calculator cites it)'))]),
  );

export function islandProps<Key extends string>(
  spec: ToolSpec<Key>,
  cited: readonly string[],
  { props, locals }: { props: CalculatorProps; locals: App.Locals },
): ToolProps {
  const { ownPage, compare, seed, ...given } = props;
  const file = locals.file ?? `/tools/${spec.id}/`;
  const preset = presetOf(spec, given, file);
  const [problem] = spec.parse(withDefaults(spec, preset)).problems;
  if (problem) {
    throw new ContentMistake(
      file,
      `the ${spec.id} calculator cannot use its "${problem.input}".`,
      problem.message,
    );
  }
  return { preset, seed, compare, ownPage, rules: citations(cited) };
}
