import { STATIONS } from '../../../engine/dogfight/tables.ts';
import { canFire } from '../../../engine/referee/combat.ts';
import type { Rules } from '../../../engine/referee/game.ts';
import { flyerOf, isFlying, type Pilot } from '../../../engine/referee/pilot.ts';
import type { Span } from '../../../engine/referee/post.ts';
import type { State } from '../../../engine/referee/state.ts';
import { permalink } from '../../../scripts/base.ts';
import { withHouse } from '../../../scripts/house.ts';
import { boardAddress } from '../../move/board/address.ts';
import type { Citations } from '../../ui/Cite.tsx';

/** Gives each flying pilot's planning board. It is built from the board alone, so it holds no secret. */
export function planningBoards(rules: Rules, { pilots }: State): (pilot: Pilot) => string {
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
  return (pilot) => location.origin + boardAddress(planes, flying.indexOf(pilot), rules.house);
}

export const ruleLink = ({ house }: Rules, citations: Citations, rule: string): Span => ({
  link: `Rule ${citations[rule]}`,
  address: withHouse(permalink(rule), house),
});
