import { understood, unreadable } from '../engine/parsed.ts';
import type { GameId } from '../engine/ruleset.ts';
import { hyphenated } from '../settings/catalogue.ts';
import { namedVariant } from '../settings/site.ts';
import type { RulesByGame } from '../settings/variant.ts';
import type { ToolSpec, ToolState } from '../tools/tool.ts';
import type { Answer, Query } from './answer.ts';

const isPlain = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);

/** As it would stand in an address; nothing if it could not. */
const textOf = (value: unknown): string | undefined =>
  [value].flat().every(isPlain) ? String(value) : undefined;

/** Reads a query exactly as the calculator reads its address, so that the two always agree. */
export function ask<Game extends GameId, Key extends string, State extends ToolState, Result>(
  game: Game,
  spec: ToolSpec<Key, State, RulesByGame[Game]>,
  query: Query,
  answer: (rules: RulesByGame[Game], state: State) => Result | string | undefined,
): Answer<Result> {
  if (!query || typeof query !== 'object') return unreadable('Give the inputs as an object.');
  const { house: ids, set, ...given } = query;
  const variant = namedVariant(textOf(ids ?? '') ?? '?', set);
  if (!variant.ok) return variant;
  const rules = variant.value.rules[game];
  const defaults = spec.defaults(rules);
  const inputs: Record<string, string> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(defaults, hyphenated(name)))
      return unreadable(`There is no input “${name}”.`);
    if (value === undefined || value === null) continue;
    const text = textOf(value);
    if (text === undefined)
      return unreadable(`The input “${name}” must be text, a number or a list of those.`);
    inputs[hyphenated(name)] = text;
  }
  const state = spec.parse({ ...defaults, ...inputs }, rules);
  const { problems } = state;
  if (problems.length > 0) return unreadable(problems.map(({ message }) => message).join(' '));
  const result = answer(rules, state) ?? 'An input is missing.';
  return typeof result === 'string' ? unreadable(result) : understood(result);
}
