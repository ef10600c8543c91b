import type { Call } from '../../engine/dice/rolling.ts';
import type { Rolled } from '../../engine/referee/events.ts';
import { pilotAt } from '../../engine/referee/pilot.ts';
import type { Purpose } from '../../engine/referee/rolls.ts';
import type { State } from '../../engine/referee/state.ts';
import { diceOf } from '../../engine/referee/thrown.ts';
import { gunName, purposeInWords } from '../../tools/dogfight/shot-words.ts';
import type { Line } from '../post.ts';
import { crewName } from './pilots.ts';

export function callInWords({ pilots }: State, call: Call<Purpose> & { thrown: number }): string {
  const { purpose: whose, dice, thrown } = call;
  const pilot = pilotAt(pilots, whose.pilot);
  const die = dice > 1 ? `die ${thrown + 1} of ${dice}` : 'one die';
  if (whose.step === 'ring') return `${pilot.player}: ${die} for the ring`;
  if (whose.step === 'shot') {
    const { station, target, purpose } = whose;
    const what = purposeInWords(purpose, { firer: pilot.aircraft, station });
    return `${crewName(pilot, station)} at ${pilotAt(pilots, target).player}: ${die} for ${what}`;
  }
  const { purpose } = whose;
  const what =
    purpose.for === 'clearing'
      ? `jammed ${gunName(pilot.aircraft, purpose.station, purpose.gun)}`
      : purpose.for;
  return `${pilot.player}: ${die} for the ${what}`;
}

function byHandInWords(byHand: number, of: number): string {
  if (of === 1) return 'This die was';
  if (byHand >= of) return 'These dice were';
  return byHand === 1
    ? `The first of these ${of} dice was`
    : `The first ${byHand} of these ${of} dice were`;
}

/** What players must know of a roll whose dice were not simply the desk's. */
export const marksInWords = (roll: Rolled): Line[] =>
  [
    roll.byHand ? `${byHandInWords(roll.byHand, diceOf(roll).length)} entered by hand.` : '',
    roll.again ? 'This was rolled again after the turn’s key had been revealed.' : '',
  ].flatMap((words) => (words ? [[{ bold: words }]] : []));
