import tables from 'virtual:dicta/dogfight';
import { capacity, READY } from '../../engine/dogfight/guns.ts';
import { type ArcRule, type DamageRule, inForce } from '../../engine/dogfight/rules.ts';
import type { House } from '../../engine/house.ts';
import { gunName } from '../dogfight/shot-words.ts';
import { type Aim, aimOf } from './shot.ts';
import type { State } from './spec.ts';

interface Note {
  readonly words: string;
  readonly rule: DamageRule | ArcRule;
}

function gunNotes({ attack, denied }: Aim, { guns }: State, house: House): Note[] {
  const { firer, station, bursts } = attack;
  return firer.guns[station].flatMap((gun, n): Note[] => {
    const name = `The ${gunName(firer, station, n)}`;
    const [burst = 'none', rule] = [bursts[n], denied[n]];
    if (rule === 'gun-jams') return [{ words: `${name} is jammed and cannot fire.`, rule }];

    const holds = capacity(tables, house, gun);
    if (!holds) return [];
    const left = holds - (guns?.[station][n] ?? READY).spent;
    if (rule) {
      const manages = burst === 'none' ? 'cannot fire' : `fires a ${burst} burst`;
      return [{ words: `${name} is ${left ? `down to ${left}` : 'empty'}, so ${manages}.`, rule }];
    }
    if (burst === 'none') return [];
    const words = `${name} spends ${tables.guns.cost[burst]} of the ${left} in its ${gun.drum ? 'drum' : 'belt'}.`;
    return [{ words, rule: gun.drum ? 'lewis-drum' : 'counted-belts' }];
  });
}

/** What the odds alone do not say: ammunition, silent guns and house rules at work. */
export function notesOn(state: State, house: House): Note[] {
  const aim = aimOf(state, house);
  if (!aim) return [];
  const notes = gunNotes(aim, state, house);
  if (!aim.fires) return [{ words: 'There is no shot.', rule: 'bursts' }, ...notes];
  if (inForce(house, 'charmed-life') && state.sheet?.pilot === 'fit')
    notes.push({ words: 'The first hit on the pilot can only wound him.', rule: 'charmed-life' });
  if (state.firer?.side === state.target?.side)
    notes.push({
      words: 'These two are on the same side, so in a game there is no shot.',
      rule: 'enemy-targets',
    });
  return notes;
}
