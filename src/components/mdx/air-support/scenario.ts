import tables from 'virtual:dicta/air-support';
import { ContentMistake } from '../../../data/mistake.ts';
import { AIR_SUPPORT_HOUSE_RULES } from '../../../engine/air-support/rules.ts';
import { spec } from '../../../islands/air-support/spec.ts';
import { presetOf } from '../../attributes.ts';

/** A tag's attributes: the simulator's inputs, named as in its address, and `house`. */
export type Attributes = Readonly<Record<string, unknown>>;

export function scenarioOf({ house: ids = '', ...given }: Attributes, file: string) {
  const house = String(ids).match(/[^\s,]+/g) ?? [];
  const stranger = house.find((id) => !AIR_SUPPORT_HOUSE_RULES.some((known) => known === id));
  if (stranger) {
    throw new ContentMistake(
      file,
      `air support has no house rule "${stranger}".`,
      `Use one of: ${AIR_SUPPORT_HOUSE_RULES.join(', ')}.`,
    );
  }

  const inputs = { ...spec.defaults, ...presetOf(spec, given, file) };
  const { game, habits, attack, actions, problems } = spec.parse(inputs);
  if (!game || !habits || !attack || !actions) {
    throw new ContentMistake(
      file,
      'an air support tag has a bad value.',
      problems.map(({ message }) => message).join(' '),
    );
  }
  return { rules: { tables, house }, game, habits, attack, actions };
}

export type Scenario = ReturnType<typeof scenarioOf>;
