import { type Dice, seededDice } from '../dice/seeded.ts';
import { manoeuvreId } from '../dogfight/manoeuvre.ts';
import { fly, leavesFrom } from '../dogfight/path.ts';
import { enemies } from '../dogfight/plane.ts';
import { BURSTS, type Manoeuvre, SIDES } from '../dogfight/tables.ts';
import { distance, step } from '../hex/hex.ts';
import { crews, declarationOf, mayFire } from './combat.ts';
import type { GameEvent } from './events.ts';
import { apply, stateOf } from './fold.ts';
import { type Game, newGame, record, type Rules } from './game.ts';
import { lineUp, startMission } from './line-up.ts';
import { moveAll, movesOpenTo, sendLetter } from './movement.ts';
import { isFlying, type Pilot } from './pilot.ts';
import { awaitsFire, rollNext } from './rolls.ts';
import { BLANK_SIGN_UP } from './sign-up.ts';
import type { State } from './state.ts';
import { tails, unrolledRings } from './tailing.ts';

const pick = <Item>(dice: Dice, items: readonly Item[]): Item | undefined =>
  items[(dice() * 36 + dice() * 6 + dice()) % items.length];

/** Makes for the nearest enemy, give or take a die; a badly mauled pilot makes for the edge. */
function steer(rules: Rules, state: State, pilot: Pilot, dice: Dice): Manoeuvre | undefined {
  const foes = state.pilots.filter((other) => isFlying(other) && enemies(pilot, other));
  const fleeing = pilot.sheet.boxes.engine === 0 || pilot.sheet.boxes.wings < 4;
  const scored = movesOpenTo(rules, pilot).map((move) => {
    const path = fly(pilot, move);
    const sights = step(path.end.hex, path.end.facing, 2);
    const gap = Math.min(99, ...foes.map((foe) => distance(sights, step(foe.hex, foe.facing))));
    const risk = gap + (leavesFrom(rules.tables, path) ? 9 : 0);
    return { move, cost: (fleeing ? -risk : risk) + dice() / 3 };
  });
  return scored.sort((a, b) => a.cost - b.cost)[0]?.move;
}

/** Plays a seeded game of so many aircraft, until `stop` says so or the mission ends. */
export function playRandomGame(
  rules: Rules,
  seed: string,
  aircraft: number,
  stop?: (state: State) => boolean,
): Game {
  const dice = seededDice(seed, 'players');
  const signUps = Array.from({ length: aircraft }, (_, place) => {
    const side = SIDES[Number(place >= aircraft / 2)];
    const type = pick(
      dice,
      rules.tables.aircraft.filter((each) => each.side === side),
    );
    const player = `${side === 'central' ? 'Red' : 'Blue'} ${place + 1}`;
    return { ...BLANK_SIGN_UP, player, nation: type?.nations[0] ?? '', aircraft: type?.id ?? '' };
  });
  let game: Game = { ...newGame(rules, 'Demonstration', seed), signUps };
  let state = stateOf(game);
  function take(event: GameEvent): void {
    game = record(game, event);
    state = apply(rules.tables, state, event);
  }

  const start = startMission(lineUp(rules.tables, signUps));
  if (!start) return game;
  take(start);
  while (state.phase !== 'over' && !stop?.(state)) {
    if (state.phase === 'orders') {
      if (unrolledRings(rules, state).length > 0) take(rollNext(game, state));
      const orders = state.pilots.filter(isFlying).flatMap((pilot) => {
        const move = dice() + dice() > 2 && steer(rules, state, pilot, dice);
        return move ? [{ pilot: pilot.id, move: manoeuvreId(move) }] : [];
      });
      take({ type: 'orders', orders, refused: [] });
      for (const tail of tails(rules, state))
        if (tail.letter !== 'forfeited') take(sendLetter(rules, state, tail));
      take(moveAll(rules, state));
      continue;
    }
    if (awaitsFire(rules, state)) {
      const declarations = crews(rules, state).map((crew) => ({
        ...declarationOf(crew),
        bursts: crew.bursts.map((_, gun) => {
          const open = BURSTS.filter((burst) =>
            mayFire(rules, crew.pilot, crew.station, gun, burst),
          );
          return pick(dice, open) ?? 'none';
        }),
      }));
      take({ type: 'declare', declarations });
    }
    take(rollNext(game, state));
  }
  return game;
}
