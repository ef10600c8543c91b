import type { Attack } from '../../engine/air-support/attack.ts';
import type { Game, Habits } from '../../engine/air-support/game.ts';
import { AIR_SUPPORT_LIMITS as LIMITS } from '../../engine/air-support/limits.ts';
import type { Action } from '../../engine/air-support/play.ts';
import {
  inputReader,
  type Inputs,
  parseChoice,
  parseWhole,
  type Problem,
  type ToolSpec,
} from '../ui/inputs.ts';
import type { Tool } from '../ui/tool.ts';
import { ATTACK_DEFAULTS, formatAttack, readAttack } from './attack-inputs.ts';
import { formatPlayed, parsePlayed } from './played.ts';

const defaults = {
  mode: 'odds',
  a: '5',
  b: '0',
  turns: '6',
  'a-intercepts': 'never',
  'b-intercepts': 'never',
  ...ATTACK_DEFAULTS,
  played: '',
};
type Key = keyof typeof defaults;

/** A part is missing when one of its inputs is bad. */
export interface Simulation {
  readonly mode: 'odds' | 'play';
  readonly game?: Game;
  readonly habits?: Habits;
  readonly attack?: Attack;
  readonly actions?: readonly Action[];
  readonly problems: readonly Problem<Key>[];
}

export type AirTool = Tool<Key, Simulation>;

const parsePool = (text: string) => parseWhole(text, 0, LIMITS.pool);
const parseHabit = (text: string) => parseChoice(text, ['never', 'always']);

function parse(inputs: Inputs<Key>): Simulation {
  const { read, problems } = inputReader(inputs, defaults);
  const mode =
    read('mode', 'The mode', (text) => parseChoice(text, ['odds', 'play'] as const)) ?? 'odds';
  const a = read('a', 'The dice in A’s pool', parsePool);
  const b = read('b', 'The dice in B’s pool', parsePool);
  const turns = read('turns', 'Turns', (text) => parseWhole(text, 1, LIMITS.turns));
  const aHabit = read('a-intercepts', 'When A intercepts', parseHabit);
  const bHabit = read('b-intercepts', 'When B intercepts', parseHabit);
  const actions = read('played', 'The game played so far', parsePlayed);
  const { attack, problems: attackProblems } = readAttack(inputs);
  return {
    mode,
    game: a !== undefined && b !== undefined && turns ? { pools: { a, b }, turns } : undefined,
    habits: aHabit && bHabit && { a: aHabit === 'always', b: bHabit === 'always' },
    attack,
    actions,
    problems: [...problems, ...attackProblems],
  };
}

function format(inputs: Inputs<Key>): Inputs<Key> {
  const { mode, game, habits, attack, actions } = parse(inputs);
  if (!game || !habits || !attack || !actions) return inputs;
  return {
    mode,
    a: String(game.pools.a),
    b: String(game.pools.b),
    turns: String(game.turns),
    'a-intercepts': habits.a ? 'always' : 'never',
    'b-intercepts': habits.b ? 'always' : 'never',
    ...formatAttack(attack),
    played: formatPlayed(actions),
  };
}

export const spec: ToolSpec<Key, Simulation> = {
  id: 'air-support',
  defaults,
  example: { a: '7', b: '3', 'b-intercepts': 'always', aa: '4', teams: '3' },
  parse,
  format,
};
