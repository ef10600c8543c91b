import { ContentMistake } from '../../../data/mistake.ts';
import { STANDARD } from '../../../engine/house.ts';
import { type Key, spec } from '../../../islands/initiative/spec.ts';
import { turnOf } from '../../../islands/initiative/turn.ts';
import { withDefaults } from '../../../islands/ui/inputs.ts';

/** A figure's tag takes the same attributes as the calculator's. */
export type ExampleProps = Partial<Record<Key, string>>;

/** Plays an author's example under the standard rules, or stops the build. */
export function playExample({ props, locals }: { props: ExampleProps; locals: App.Locals }) {
  const state = spec.parse(withDefaults(spec, props));
  const turn = turnOf(state, '', STANDARD);
  const [problem] = state.problems;
  if (problem || !turn?.contest) {
    const mend = problem?.message ?? 'Give each side an aircraft, as in a="C:ace" b="B:novice".';
    throw new ContentMistake(String(locals.file), 'an initiative example cannot be played.', mend);
  }
  return { ...turn, contest: turn.contest, edge: state.edge };
}
