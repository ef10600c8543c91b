import tables from 'virtual:dicta/air-support';
import { gameKills, meansFor, turnByTurn } from '../../engine/air-support/game-odds.ts';
import type { House } from '../../engine/house.ts';
import type { Simulation } from './spec.ts';

/** The odds of a whole game, as far as its inputs allow: a bad attack leaves out only the kills. */
export function forecast({ game, habits, attack }: Simulation, house: House) {
  if (!game || !habits) return undefined;
  const rules = { tables, house };
  const turns = turnByTurn(rules, game, habits);
  const kills = attack && gameKills(rules, game, habits, attack);
  return { rules, game, habits, turns, a: meansFor('a', turns), b: meansFor('b', turns), kills };
}

export type Forecast = NonNullable<ReturnType<typeof forecast>>;
