import tables from 'virtual:dicta/air-support';
import { ContentMistake } from '../../../data/mistake.ts';
import { AIR_SUPPORT_HOUSE_RULES } from '../../../engine/air-support/rules.ts';
import { spec } from '../../../islands/air-support/spec.ts';

/** A tag's attributes: the simulator's inputs, named as in its address, and `house`. */
export type Attributes = Readonly<Record<string, unknown>>;

export function scenarioOf({ house: ids = '', ...given }: Attributes, file: string) {
  const house = String(ids).match(/[^\s,]+/g) ?? [];
  const strangers = [
    [house, AIR_SUPPORT_HOUSE_RULES, 'house rule'],
    [Object.keys(given), Object.keys(spec.defaults), 'input'],
  ] as const;
  for (const [names, known, kind] of strangers) {
    const stranger = names.find((name) => !known.some((other) => other === name));
    if (stranger)
      throw new ContentMistake(
        file,
        `air support has no ${kind} "${stranger}".`,
        `Use one of: ${known.join(', ')}.`,
      );
  }

  const inputs = Object.entries(given).map(([key, value]) => [
    key,
    String(value === true ? 1 : value),
  ]);
  const { game, habits, attack, actions, problems } = spec.parse({
    ...spec.defaults,
    ...Object.fromEntries(inputs),
  });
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
