import type { Tail } from '../../../engine/referee/tailing.ts';
import { letterToTailer } from '../../../forum/posts/replies.ts';
import type { Desk } from '../desk.ts';

/** Copies a tailer's letter. The first time, that also locks his quarry's order. */
export function copyLetter(desk: Desk, tail: Tail): void {
  desk.copyPost(
    letterToTailer(desk.game().rules, desk.state(), desk.site, tail),
    `Copied. Send it to ${tail.tailer.player} in private. ${tail.quarry.player}’s order is locked.`,
  );
  if (tail.letter !== 'sent') desk.command({ type: 'letter', tailer: tail.tailer.id });
}
