import { chanceOfScore } from '../engine/dice/distribution.ts';
import { total } from '../engine/dice/rolling.ts';
import {
  capacity,
  mayJam,
  nearestBurst,
  READY,
  type Trigger,
  TRIGGERS,
} from '../engine/dogfight/guns.ts';
import { BURSTS } from '../engine/dogfight/tables.ts';
import {
  attackOf,
  type Crew,
  declarationOf,
  holdsFire,
  isPiece,
} from '../engine/referee/combat.ts';
import type { Declaration } from '../engine/referee/events.ts';
import type { View } from '../engine/referee/view.ts';
import { hitsLeft, meanHits } from './worth.ts';

// What it costs to have all of a station's guns out of action, in aircraft shot down.
const JAM = 0.17;
const EMPTY = 0.05;

/** The target and bursts that do most harm, less what jams and empty drums will cost later. */
export function bestShot({ rules, turn }: View, crew: Crew, daring = true): Declaration {
  const { pilot, station } = crew;
  const guns = pilot.aircraft.guns[station];
  const later = Math.min(1, (rules.mission.turns - turn) / 3) / guns.length;
  const cost = (trigger: Trigger, place: number) => {
    const holds = guns[place] && capacity(rules, guns[place]);
    const spent = holds && trigger !== 'none' ? rules.guns.cost[trigger] / holds : 0;
    return later * (EMPTY * spent + (mayJam(trigger) ? JAM * chanceOfScore(rules.guns.jamsOn) : 0));
  };

  let best = { worth: -Infinity, crew };
  for (const free of BURSTS)
    for (const counted of TRIGGERS) {
      const bursts = guns.map((gun, place) =>
        nearestBurst(
          rules,
          gun,
          pilot.guns[station][place] ?? READY,
          capacity(rules, gun) ? counted : free,
        ),
      );
      if (holdsFire(bursts) || (!daring && bursts.some(mayJam))) continue;
      for (const chosen of crew.shots) {
        const hits = meanHits(rules, attackOf(pilot, chosen, bursts));
        const { target } = chosen;
        const left = isPiece(target) ? target.boxes : hitsLeft(rules, target.sheet);
        const worth = hits / left - total(bursts.map(cost));
        if (worth > best.worth) best = { worth, crew: { ...crew, chosen, bursts } };
      }
    }
  return declarationOf(best.crew);
}
