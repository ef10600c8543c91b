import { permalink } from '../../base.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import { STATIONS } from '../../engine/dogfight/tables.ts';
import { canFire } from '../../engine/referee/combat.ts';
import { flyerOf, isFlying, type Pilot } from '../../engine/referee/pilot.ts';
import type { State } from '../../engine/referee/state.ts';
import { addressUnder } from '../../tools/address.ts';
import { boardAddress } from '../../tools/move/board.ts';
import type { Citations } from '../../tools/tool.ts';
import type { Span } from '../post.ts';

/** Where a post's links lead, and what they call each rule. */
export interface Site {
  readonly origin: string;
  readonly citations: Citations;
}

/** Gives each flying pilot's planning board. It is built from the board alone, so it holds no secret. */
export function planningBoards(
  rules: DogfightRules,
  { pilots }: State,
  { origin }: Site,
): (pilot: Pilot) => string {
  const flying = pilots.filter(isFlying);
  const planes = flying.map((pilot) => ({
    ...flyerOf(pilot),
    hex: pilot.hex,
    facing: pilot.facing,
    label: pilot.player,
    silenced: STATIONS.filter(
      (station) => pilot.guns[station].length > 0 && !canFire(rules, pilot, station),
    ),
  }));
  return (pilot) => origin + boardAddress(planes, flying.indexOf(pilot), rules.chosen);
}

export const ruleLink = (
  { chosen }: DogfightRules,
  { origin, citations }: Site,
  rule: string,
): Span => ({
  link: `Rule ${citations[rule]}`,
  address: origin + addressUnder(chosen, permalink(rule)),
});
