// The ace's advice. Each reason is a fact of the position, which a player could check by counting.
import { mean } from '../engine/dice/distribution.ts';
import { aim, isShot } from '../engine/dogfight/arcs.ts';
import { isGliding } from '../engine/dogfight/damage.ts';
import { mayJam } from '../engine/dogfight/guns.ts';
import { shotOdds } from '../engine/dogfight/shot-odds.ts';
import { type Manoeuvre, type Station, STATIONS } from '../engine/dogfight/tables.ts';
import { whyNoTail } from '../engine/dogfight/tailing.ts';
import { distance } from '../engine/hex/hex.ts';
import { attackOf, canFire, type Crew } from '../engine/referee/combat.ts';
import type { Declaration } from '../engine/referee/events.ts';
import { isFlying, type Pilot } from '../engine/referee/pilot.ts';
import type { View } from '../engine/referee/view.ts';
import { foesOf, isCrippled, mending, wayHome } from './aims.ts';
import { bestShot } from './gunnery.ts';
import { SKILLS } from './levels.ts';
import type { Option } from './options.ts';
import { plan, repliesOf, tailersOf } from './plan.ts';

export { standing } from './standing.ts';

/** The rules that the coach may cite. */
export const COACH_RULES = [
  'fixed-guns',
  'observer-arc',
  'tailing-position',
  'tailing-letter',
  'clearing-a-jam',
  'reloading',
  'leaving-the-map',
  'special-after-straight',
  'counting-hits',
  'along-the-body',
  'gun-jams',
  'shot-down',
] as const;

export interface Reason {
  readonly words: string;
  readonly rule?: (typeof COACH_RULES)[number];
}

/** Each reason that holds, in order. */
const those = (...reasons: (Reason | false | undefined)[]): Reason[] =>
  reasons.filter((reason) => !!reason);

const the = ({ aircraft }: Pilot) => `the ${aircraft.name}`;

function ownReasons(view: View, { move, end, leaves }: Option, all: readonly Option[]): Reason[] {
  const { rules, me } = view;
  const mended =
    move.kind === 'straight' ? STATIONS.filter((at) => mending(rules, me, at) > 0) : [];
  const jammed = mended.some((station) => me.guns[station].some((gun) => gun.jammed));
  const plight = isGliding(me.sheet) ? 'Your engine has stopped' : 'You cannot take many more hits';
  const homeward = leaves
    ? leaves === me.aircraft.side
    : wayHome(rules, me, end.hex) < wayHome(rules, me, me.hex);
  const fatal = all.filter((other) => other.leaves ?? other.cornered).length;
  const rule = 'leaving-the-map';
  if (isCrippled(view) && homeward)
    return [{ words: `${plight}, and this takes you ${leaves ? 'safely' : 'nearer'} home.`, rule }];
  if (leaves) return [{ words: 'Every move that you have left takes you off the map.', rule }];
  return those(
    jammed && { words: 'A straight lets you try to clear your jam.', rule: 'clearing-a-jam' },
    !jammed && mended[0] && { words: 'A straight lets you change the drum.', rule: 'reloading' },
    fatal * 3 > all.length && { words: 'The edge is near, and this keeps you on the map.', rule },
  );
}

function reasonsAgainst(view: View, { end }: Option, foe: Pilot): Reason[] {
  const { rules, told } = view;
  const me = { ...view.me, ...end };
  const ends = repliesOf(view, foe).flatMap((reply) =>
    reply.leaves ? [] : { ...foe, ...reply.end },
  );
  const fires = (firer: Pilot, station: Station, target: Pilot) =>
    canFire(rules, firer, station) && isShot(aim(rules, [], firer, station, target));
  const count = (holds: (foe: Pilot) => boolean) => ends.filter(holds).length;
  const after = (moves: number) =>
    `after ${moves === ends.length ? 'any' : `${moves} of the ${ends.length}`} move${moves === ends.length ? '' : 's'} that he may fly`;
  const chance = (moves: number, what: string, rule: Reason['rule']) =>
    moves > 0 && { words: `${what} ${after(moves)}.`, rule };
  const exposed = count((he) => STATIONS.some((station) => fires(he, station, me)));
  const way =
    told && { S: 'has an S in his code', L: 'is turning left', R: 'is turning right' }[told.letter];
  return those(
    told?.quarry === foe.id && {
      words: `You are tailing ${the(foe)}, so you know that he ${way}.`,
      rule: 'tailing-letter',
    },
    tailersOf(view).includes(foe) && {
      words: `You have ${the(foe)} on your tail, and he may learn your letter.`,
      rule: 'tailing-letter',
    },
    chance(
      count((he) => fires(me, 'fixed', he)),
      `You have ${the(foe)} in your sights`,
      'fixed-guns',
    ),
    chance(
      count((he) => fires(me, 'observer', he)),
      `Your observer can reach ${the(foe)}`,
      'observer-arc',
    ),
    chance(
      count((he) => !whyNoTail(rules, me, he)),
      `You are behind ${the(foe)}`,
      'tailing-position',
    ),
    chance(exposed, 'The risk: he can fire at you', undefined),
    exposed === 0 &&
      distance(view.me.hex, foe.hex) < 7 && {
        words: `Whatever ${the(foe)} flies, he cannot fire at you this turn.`,
      },
  );
}

/** The move that the ace would fly most often, and why. */
export function advise(view: View): { move: Manoeuvre; reasons: Reason[] } | undefined {
  const { me, phase } = view;
  if (phase !== 'orders' || !isFlying(me)) return undefined;
  const { options, shares } = plan(view, SKILLS.ace, () => 0);
  const best = options[shares.indexOf(Math.max(...shares))];
  if (!best) return undefined;

  const foes = best.leaves ? [] : foesOf(view);
  const [foe] = foes;
  const accounts = foes
    .slice(0, SKILLS.ace.watches)
    .map((each) => reasonsAgainst(view, best, each));
  // One enemy is enough to tell of: the one about whom there is most to say.
  const [account = []] = accounts.sort((a, b) => b.length - a.length);
  const reasons = [...ownReasons(view, best, options), ...account];
  const closes = foe && distance(best.end.hex, foe.hex) < distance(me.hex, foe.hex);
  if (!reasons.some(({ rule }) => rule))
    reasons.unshift({
      words: closes
        ? `You have no shot at ${the(foe)} yet, so close the range.`
        : 'You have no shot yet, so use this turn to get into position.',
    });
  return { move: best.move, reasons };
}

const percent = (chance: number) => `${Math.round(chance * 100)}%`;

/** The target and bursts that the ace would choose, and why. */
export function adviseFire(
  view: View,
  crew: Crew,
): { declaration: Declaration; reasons: Reason[] } {
  const declaration = bestShot(view, crew);
  const { bursts, target } = declaration;
  const shot = crew.shots.find((each) => each.target.id === target) ?? crew.chosen;
  const odds = shotOdds(view.rules, attackOf(crew.pilot, shot, bursts), shot.target.sheet);
  const hits = mean(odds.hits).toFixed(1);
  const reasons = those(
    {
      words: `This scores ${hits} hits on ${the(shot.target)}, on average.`,
      rule: 'counting-hits',
    },
    shot.along && { words: 'You are firing along his body.', rule: 'along-the-body' },
    odds.down >= 0.1 && {
      words: `The chance that it brings him down is ${percent(odds.down)}.`,
      rule: 'shot-down',
    },
    {
      words: bursts.some(mayJam)
        ? `The long burst is worth its ${percent(odds.jam)} risk of a jam.`
        : 'It risks no jam.',
      rule: 'gun-jams',
    },
  );
  return { declaration, reasons };
}
