import { sendLetter } from '../../../engine/referee/movement.ts';
import type { Tail } from '../../../engine/referee/tailing.ts';
import type { Desk } from '../desk.ts';
import { letterToTailer } from '../words/replies.ts';

/** Copies a tailer's letter. The first time, that also locks his quarry's order. */
export function copyLetter(desk: Desk, tail: Tail): void {
  const [game, state] = [desk.game(), desk.state()];
  desk.copyPost(
    letterToTailer(game, state, desk.citations, tail),
    `Copied. Send it to ${tail.tailer.player} in private. ${tail.quarry.player}’s order is locked.`,
  );
  if (tail.letter !== 'sent') desk.take(sendLetter(game, state, tail));
}
