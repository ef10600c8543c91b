import { ContentMistake } from '../../../data/mistake.ts';
import { namedVariant } from '../../../settings/site.ts';
import { spec } from '../../../tools/air-support/spec.ts';
import type { Attributes } from '../../../tools/measures/tags.ts';
import { checkInputs, stateOfTag } from '../../attributes.ts';

/** From a tag's attributes: the simulator's inputs, named as in its address, with `house` and `set`. */
export function scenarioOf({ house, set, ...given }: Attributes, locals: App.Locals) {
  const refuse = (why: string) =>
    new ContentMistake(String(locals.file), 'an air support tag has a bad value.', why);
  const variant = namedVariant(house, set);
  if (!variant.ok) throw refuse(variant.problem);
  const rules = variant.value.rules['air-support'];
  checkInputs(spec, rules, given, locals);
  const { game, intercepts, attack, actions } = stateOfTag(
    { ...spec, example: {} },
    rules,
    given,
    locals,
  );
  if (!game || !intercepts || !attack || !actions) throw refuse('An input is missing.');
  return { rules, game, intercepts, attack, actions };
}
