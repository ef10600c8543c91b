import type { Call } from '../../engine/dice/rolling.ts';
import { pilotAt } from '../../engine/referee/pilot.ts';
import type { Purpose } from '../../engine/referee/rolls.ts';
import type { State } from '../../engine/referee/state.ts';
import { gunName, purposeInWords } from '../../tools/dogfight/shot-words.ts';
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
