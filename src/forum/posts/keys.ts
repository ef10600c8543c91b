import { fingerprintOf } from '../../engine/dice/keyed.ts';
import type { Game } from '../../engine/referee/game.ts';
import { keyOf } from '../../engine/referee/rolls.ts';
import type { State } from '../../engine/referee/state.ts';
import type { Section } from '../post.ts';

const PROOF =
  'A key that matches its fingerprint shows that the dice were fixed beforehand. The referee could still have known them.';

/** The key of the turn just played, and the fingerprints of those to come. */
export function keysSection(game: Game, { turn, phase }: State): Section[] {
  if (!game.secret) return [];
  const key = (of: number) => keyOf(game, of) ?? '';
  const played = { 'set-up': [], orders: [turn - 1], combat: [], upkeep: [], over: [turn] }[phase];
  const coming = phase === 'over' ? [] : phase === 'orders' ? [turn] : [turn, turn + 1];
  const exists = (of: number) => of >= 1 && of <= game.rules.mission.turns;
  return [
    {
      heading: 'Dice',
      lead: [PROOF],
      items: [
        ...played.filter(exists).map((of) => [`Key of turn ${of}: ${key(of)}`]),
        ...coming
          .filter(exists)
          .map((of) => [`Fingerprint of turn ${of}: ${fingerprintOf(key(of))}`]),
      ],
    },
  ];
}
