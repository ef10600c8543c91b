import { MOST_PLANES } from '../../../engine/dogfight/plane.ts';
import type { SignUp } from '../../../engine/referee/sign-up.ts';
import { whyNoRoster } from '../../../forum/sign-ups/words.ts';
import { counted } from '../../../words.ts';
import type { Desk } from '../desk.ts';

/** What came of trying to add pilots. */
export interface News {
  readonly done?: string;
  readonly problem?: string;
}

/** `left` is what stays in the paste box. */
export function seat(desk: Desk, more: readonly SignUp[], left?: string): News {
  const signUps = [...desk.game().signUps, ...more];
  if (signUps.length > MOST_PLANES)
    return {
      problem: `Nobody was added. ${whyNoRoster({ cause: 'too-many', pilots: signUps.length })}`,
    };
  desk.revise({ signUps }, undefined, left);
  return { done: `Added ${counted(more.length, 'pilot')}.` };
}
