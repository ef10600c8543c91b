import { ContentMistake } from '../../../data/mistake.ts';
import { DAMAGE_RULES } from '../../../engine/dogfight/rules.ts';
import { shotOf } from '../../../islands/damage/shot.ts';
import { spec } from '../../../islands/damage/spec.ts';
import { withDefaults } from '../../../islands/ui/inputs.ts';
import { type CalculatorProps, islandProps } from '../../island-props.ts';

/** The shot that a tag's attributes describe, which are the damage roller's inputs. */
export function shotExample(props: CalculatorProps, locals: App.Locals) {
  const { preset, seed = '', rules } = islandProps(spec, DAMAGE_RULES, { props, locals });
  const state = spec.parse(withDefaults(spec, preset));
  const shot = shotOf(state, seed, []);
  if (!shot) {
    throw new ContentMistake(
      String(locals.file),
      `no gun of the ${state.firer?.name} can fire this shot.`,
      'Change its "jammed" or "spent".',
    );
  }
  return { shot, rules };
}
