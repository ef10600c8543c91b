import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import type { BombingFactor, BombingRun } from '../../engine/missions/bombing.ts';
import type { Goal } from '../../engine/missions/goal.ts';
import type { GroundPiece, PieceKind } from '../../engine/missions/ground.ts';
import { briefingOf } from '../../engine/missions/tasking.ts';
import { counted, inWords } from '../../words.ts';
import { SIDE_NAMES } from './side-names.ts';

export const boxesCounted = (boxes: number): string =>
  boxes ? counted(boxes, 'box', 'boxes') : 'no boxes';

export const isPhotographed = ({ attackedBy }: PieceKind): boolean => attackedBy.includes('camera');

/** `4/6 boxes`, `destroyed` and the like. */
export function pieceInWords({ kind, boxes }: GroundPiece): string {
  if (isPhotographed(kind)) return boxes > 0 ? 'no plate home yet' : 'plate brought home';
  return boxes > 0 ? `${boxes}/${kind.boxes ?? 1} boxes` : 'destroyed';
}

export const claimInWords = ({ name, kind }: GroundPiece): string =>
  isPhotographed(kind) ? `The plate of ${name} is home.` : `${name} is destroyed.`;

/** Completes "They must …": `destroy two of the three columns`. */
export function goalInWords({ pieces, needed }: Goal): string {
  const kind = pieces[0]?.kind;
  const [name, of] = [kind?.name ?? '', pieces.length];
  const all = of === 1 ? `the ${name}` : of === 2 ? `both ${name}s` : `all ${inWords(of)} ${name}s`;
  const which = needed >= of ? all : `${inWords(needed)} of the ${inWords(of)} ${name}s`;
  return kind && isPhotographed(kind)
    ? `bring home ${needed > 1 ? 'plates' : 'a plate'} of ${which}`
    : `destroy ${which}`;
}

/** `Strafing: the Allies must destroy two of the three columns`. */
export const taskInWords = (rules: DogfightRules, goal: Goal): string =>
  `${briefingOf(rules)?.title}: the ${SIDE_NAMES[rules.tasking?.attacker ?? 'allies']} must ${goalInWords(goal)}`;

export function bombingFactorInWords(
  factor: BombingFactor,
  { aircraft, speed }: Omit<BombingRun, 'loads'>,
): string {
  if (factor.factor === 'speed') return `Speed ${speed}`;
  if (factor.factor === 'run-up') return 'A straight the turn before';
  return factor.ability ?? `Stability ${aircraft.stability}`;
}
