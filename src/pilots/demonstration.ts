import { formatCode } from '../engine/dogfight/manoeuvre.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { stateOf } from '../engine/referee/fold.ts';
import { type Game, newGame, withPasted } from '../engine/referee/game.ts';
import { movesOpenTo } from '../engine/referee/movement.ts';
import { isFlying } from '../engine/referee/pilot.ts';
import { tails } from '../engine/referee/tailing.ts';
import { playRandomGame } from './random-game.ts';

const STYLES = [
  (player: string, code: string) => `${player}: ${code}`,
  (player: string, code: string) => `${player} - ${code}`.toLowerCase(),
  (player: string, code: string) => `@${player} [b]${code}[/b]`,
];

/** A game in mid-fight, and the messages for its next turn: one of them unreadable. */
export function demonstration(standard: DogfightRules, rules: DogfightRules): Game {
  const game = playRandomGame(
    newGame(standard, rules, 'Demonstration', 'demonstration'),
    8,
    (state) => state.phase === 'orders' && state.turn > (tails(rules, state).length > 0 ? 4 : 8),
  );
  const pilots = stateOf(game).pilots.filter(isFlying);
  const lines = pilots.map((pilot, place) => {
    const moves = movesOpenTo(rules, pilot).filter(({ kind }) => kind !== 'stall');
    const move = moves[(place * 3) % moves.length];
    const code = move && place < pilots.length - 1 ? formatCode(move) : '811';
    return STYLES[place % STYLES.length]?.(pilot.player, code);
  });
  return withPasted(game, lines.toSpliced(2, 0, 'Good hunting, all!').join('\n'));
}
