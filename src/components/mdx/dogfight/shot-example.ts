import standard from 'virtual:dicta/dogfight';
import { ContentMistake } from '../../../data/mistake.ts';
import { shotOf } from '../../../tools/damage/shot.ts';
import { spec } from '../../../tools/damage/spec.ts';
import type { Attributes } from '../../../tools/measures/tags.ts';
import { stateOfTag } from '../../attributes.ts';

/** The shot that a tag's attributes describe, which are the damage roller's inputs. */
export function shotExample(props: Attributes, locals: App.Locals) {
  const state = stateOfTag(spec, standard, props, locals);
  const shot = shotOf(standard, state, String(props.seed ?? ''));
  if (shot) return shot;
  throw new ContentMistake(
    String(locals.file),
    `no gun of the ${state.firer?.name} can fire this shot.`,
    'Change its "jammed" or "spent".',
  );
}
