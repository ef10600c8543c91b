import type { House } from '../engine/house.ts';
import { understood, unreadable } from '../engine/parsed.ts';
import type { Reading, ToolSpec } from '../islands/ui/inputs.ts';
import { type Answer, HOUSE_RULES, type Query } from './answer.ts';

/** Reads a query exactly as the calculator reads its address, so that the two always agree. */
export function ask<Key extends string, State extends Reading, Result>(
  spec: ToolSpec<Key, State>,
  { house = [], ...given }: Query,
  answer: (state: State, house: House) => Result | string | undefined,
): Answer<Result> {
  const stranger = house.find((id) => !HOUSE_RULES.includes(id));
  if (stranger !== undefined) return unreadable(`There is no house rule “${stranger}”.`);

  const inputs: Record<string, string> = {};
  for (const [name, value] of Object.entries(given)) {
    const key = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (!Object.hasOwn(spec.defaults, key)) return unreadable(`There is no input “${name}”.`);
    if (value !== undefined) inputs[key] = String(value);
  }

  const state = spec.parse({ ...spec.defaults, ...inputs });
  if (state.problems.length > 0)
    return unreadable(state.problems.map(({ message }) => message).join(' '));
  const result = answer(state, house) ?? 'An input is missing.';
  return typeof result === 'string' ? unreadable(result) : understood(result);
}
