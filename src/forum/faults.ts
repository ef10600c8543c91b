import { MOST_PLANES } from '../engine/dogfight/plane.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { formatHex } from '../engine/hex/hex.ts';
import { MOST_PASTED } from '../engine/referee/pasted.ts';
import { LONGEST_NAME, type Query } from '../engine/referee/sign-up.ts';
import type { FileFault } from '../saves/envelope.ts';
import { SAVE_VERSION } from '../saves/file.ts';
import { MOST_LINES, MOST_MEGABYTES } from '../saves/limits.ts';
import { quoted } from '../words.ts';
import type { RosterFault } from './read-roster.ts';

export const NOT_LOADED =
  'Part of the desk could not be fetched. Check your connection, and reload the page.';

export const TOO_LONG = `It is over ${MOST_PASTED.toLocaleString('en-GB')} characters or ${MOST_LINES.toLocaleString('en-GB')} lines, the most that the desk reads at once.`;

export function whyNotOpened(fault: FileFault): string {
  switch (fault.cause) {
    case 'too-big':
      return `It is over ${MOST_MEGABYTES} MB, the most that the desk opens.`;
    case 'foreign':
      return 'It is not a game exported from the referee’s desk.';
    case 'broken-off':
      return 'It is damaged: its text is cut short or garbled. Try an earlier export.';
    case 'damaged':
      return `It is damaged at ${quoted(fault.at)}. Try an earlier export.`;
    case 'newer':
      return `It was saved by a newer release (file version ${fault.version}; this one reads ${SAVE_VERSION}). Open it on the site that made it.`;
  }
}

export function whyNoRoster(fault: RosterFault): string {
  switch (fault.cause) {
    case 'too-big':
      return TOO_LONG;
    case 'not-text':
      return 'It is not UTF-8 text. Save the spreadsheet as “CSV UTF-8”, or copy its cells and paste them here.';
    case 'no-pilots':
      return 'No pilots were found. Give each a line with a player, a nation and an aircraft, such as “Red 1, Germany, Albatros”.';
    case 'too-many':
      return `That makes ${fault.pilots} pilots, and a game holds ${MOST_PLANES} at most.`;
    case 'open-quote':
      return `A quotation mark is never closed, at ${quoted(fault.text)}.`;
    case 'too-long':
      return `The name ${quoted(fault.text)} is over ${LONGEST_NAME} characters long.`;
  }
}

export const notAHex = ({ mission }: DogfightRules, text: string): string =>
  `${quoted(text)} is not a hex from 0101 to ${formatHex({ column: mission.columns, row: mission.rows })}.`;

export const queryInWords = ({ about, cause, text }: Query): string =>
  ({
    missing: `Which ${about}?`,
    unknown: `${quoted(text)} is no ${about} in this game. Which is it?`,
    ambiguous: `Which ${quoted(text)}?`,
    'not-flown': `That nation does not fly the ${quoted(text)}. Which aircraft instead?`,
  })[cause];
