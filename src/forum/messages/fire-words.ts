// The words of a fire declaration, each boiled down to a crewman, a target, a burst or "hold".
import type { Pilot } from '../../engine/referee/pilot.ts';
import { plain } from '../../engine/referee/player-name.ts';
import { READ } from './harmless.ts';
import { type Dialect, NAME, nameFor } from './wording.ts';

const BURST = 'short|medium|long|silent';
const FIRES = '(?:open(?:s|ing)? )?fir(?:es?|ing)|shoot(?:s|ing)?';
const WORDS = new RegExp(
  `(?<![\\p{L}\\d'])(?:${[
    '(hold(?:s|ing)?(?: my| his| her)? fire|hold(?=[.! ]*$))',
    `(?:(?:${FIRES})(?: at| on)?|at|on|target:?) @?(${NAME})`,
    `(pilot|observer|${BURST})`,
    '((?:from |on |with )?(?:both|each)(?: guns?)?)',
    `${FIRES}|bursts?|and|a`,
  ].join('|')})(?![\\p{L}\\d'])|[+/&]`,
  'gu',
);
const SLIP = new RegExp(
  `^(pilot|observer) (?:holds fire|fires at (.+), ((?:${BURST})(?: \\+ (?:${BURST}))*))$`,
);

export const fireWords = (pilots: readonly Pilot[]): Dialect => ({
  pick(text) {
    const found = [...text.matchAll(WORDS)].flatMap(([all, hold, target, word, both]) =>
      hold ? 'hold' : both ? 'both' : (target ?? word ?? (/fir|shoot/.test(all) ? 'fire' : [])),
    );
    return { found, rest: text.replace(WORDS, READ) };
  },
  slip(text) {
    const [, crewman, name, bursts] = SLIP.exec(text) ?? [];
    if (!crewman) return undefined;
    if (!bursts) return [crewman, 'hold'];
    const target = pilots.find(({ player }) => plain(player) === name);
    return target && [crewman, nameFor(target), ...bursts.split(' + ')];
  },
});
