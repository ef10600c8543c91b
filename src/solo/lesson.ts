// A lesson is a short game against enemies who fly a script, with a goal that the engine checks.
import { aim, isShot } from '../engine/dogfight/arcs.ts';
import { READY } from '../engine/dogfight/guns.ts';
import { manoeuvre } from '../engine/dogfight/manoeuvre.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import type { ManoeuvreId } from '../engine/dogfight/tables.ts';
import { whyNoTail } from '../engine/dogfight/tailing.ts';
import type { Facing } from '../engine/hex/facing.ts';
import { distance, formatHex, type Hex, type Position } from '../engine/hex/hex.ts';
import { declarationOf } from '../engine/referee/combat.ts';
import { stateOf } from '../engine/referee/fold.ts';
import { type Game, newGame } from '../engine/referee/game.ts';
import { isFlying, pilotAt } from '../engine/referee/pilot.ts';
import { BLANK_SIGN_UP } from '../engine/referee/sign-up.ts';
import { viewFor } from '../engine/referee/view.ts';
import { counted, inWords, listed } from '../words.ts';
import type { Note } from './note.ts';
import { aircraftOf, callSign } from './plan.ts';
import { after, type Conduct, type Halt, orderOf, playThrough, sortieOf } from './sortie.ts';

interface Placed extends Position {
  readonly aircraft: string;
}

/** All of it must be true at the end of one turn. */
export interface Goal {
  readonly hex?: Hex;
  readonly facing?: Facing;
  /** He fired his fixed guns in that turn. */
  readonly fire?: boolean;
  readonly tail?: boolean;
  /** Nobody has fired at him in any turn. */
  readonly unseen?: boolean;
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly brief: string;
  readonly hint: string;
  readonly moral: string;
  readonly rules: readonly string[];
  readonly you: Placed & { readonly jammed: boolean };
  readonly enemy: Placed & { readonly flies: readonly ManoeuvreId[] };
  /** What both aircraft have just flown. */
  readonly after: ManoeuvreId;
  readonly goal: Goal;
  /** One way to do it. The pupil has as many turns as it takes. */
  readonly answer: readonly ManoeuvreId[];
  readonly seed: string;
}

export function lessonGame(standard: DogfightRules, lesson: Lesson): Game {
  const signUps = [lesson.you, lesson.enemy].map(({ aircraft, hex, facing }, id) => {
    const { side, nations } = aircraftOf(standard, aircraft);
    return {
      ...BLANK_SIGN_UP,
      ...{ player: callSign(side, id), nation: nations[0] ?? '', aircraft },
      ...{ hex: formatHex(hex), facing },
      ...(id > 0 && { computer: 'cadet' as const }),
    };
  });
  const rules = { ...standard, opening: lesson.after };
  const blank = sortieOf({ ...newGame(standard, rules, lesson.title, lesson.seed), signUps });
  const begun = after(blank, { type: 'start', signUps }) ?? blank;
  if (!lesson.you.jammed) return begun.game;
  const { guns } = pilotAt(begun.state.pilots, 0);
  const fixed = guns.fixed.map(() => ({ ...READY, jammed: true }));
  const jam = { type: 'overrule', pilot: 0, reason: '', guns: { ...guns, fixed } } as const;
  return (after(begun, jam) ?? begun).game;
}

const COMPASS: Readonly<Record<Facing, string>> = {
  N: 'north',
  NE: 'north-east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  NW: 'north-west',
};

export function goalInWords({ goal: { hex, facing, fire, tail, unseen }, answer }: Lesson): string {
  const tasks = [
    hex && 'reach the flag',
    facing && `end facing ${COMPASS[facing]}`,
    fire && 'fire at him',
    tail && 'get on his tail',
    unseen && 'give him no shot',
  ].filter((task) => typeof task === 'string');
  return `In ${answer[1] ? `${inWords(answer.length)} turns` : 'one turn'}, ${listed(tasks)}.`;
}

/** The first part of the goal that the turn just ended falls short of. */
function shortfall({ goal }: Lesson, game: Game): Omit<Note, 'lead'> | undefined {
  const { rules, events } = game;
  const { pilots } = stateOf(game);
  const [me, foe] = [pilotAt(pilots, 0), pilotAt(pilots, 1)];
  const shotsIn = (steps: typeof events) =>
    steps.flatMap((event) => (event.type === 'fire' ? event.shots : []));
  const latest = shotsIn(events.slice(events.findLastIndex(({ type }) => type === 'move')));
  const fault = (words: string, rule: string) => ({ words, rules: [rule] });

  const fired = shotsIn(events).find(({ target }) => target === me.id);
  if (goal.unseen && fired)
    return fired.station === 'observer'
      ? fault('His observer had a shot at you.', 'blind-spot')
      : fault('He had a shot at you.', 'fixed-guns');
  if (me.left) return fault('You left the map.', 'leaving-the-map');
  const off = goal.hex && distance(goal.hex, me.hex);
  if (off)
    return fault(`You ended ${counted(off, 'hex', 'hexes')} from the flag.`, 'manoeuvre-chart');
  if (goal.facing && goal.facing !== me.facing)
    return fault(`You ended facing ${COMPASS[me.facing]}.`, 'letter-and-facing');
  if (goal.fire && !latest.some(({ pilot, station }) => pilot === me.id && station === 'fixed')) {
    const shot = aim(rules, pilots, me, 'fixed', foe);
    if (!isShot(shot)) return fault('He was not in your line of fire.', shot.rule);
    return me.guns.fixed.every(({ jammed }) => jammed)
      ? fault('You had him in your sights, but your guns were jammed.', 'clearing-a-jam')
      : fault('You had him in your sights, but did not fire.', 'declaring-fire');
  }
  const noTail = goal.tail && isFlying(foe) && whyNoTail(rules, me, foe);
  return noTail ? fault('You were not on his tail.', noTail.rule) : undefined;
}

/** Nothing until the lesson is passed or failed. */
export function verdictOn(lesson: Lesson, game: Game): (Note & { passed: boolean }) | undefined {
  const last = game.events.at(-1);
  if (last?.type !== 'upkeep') return undefined;
  const fault = shortfall(lesson, game);
  const turns = game.events.filter(({ type }) => type === 'upkeep').length;
  if (!fault) {
    return {
      passed: true,
      lead: 'Passed.',
      words: lesson.moral,
      rules: lesson.rules,
      tone: 'good',
    };
  }
  return last.ends || turns >= lesson.answer.length
    ? { passed: false, lead: 'Not this time.', ...fault, tone: 'bad' }
    : undefined;
}

export const lessonConduct = (lesson: Lesson): Conduct => ({
  stops: (game) => Boolean(verdictOn(lesson, game)),
  pilotFor:
    () =>
    ({ rules, me, turn, crews }) => {
      if (crews[0]) return { type: 'declare', declarations: crews.map(declarationOf) };
      const move = lesson.enemy.flies[turn - 1];
      return move ? orderOf(me.id, manoeuvre(rules, move)) : undefined;
    },
});

/** Flies these moves, taking every shot, until they run out, one is refused or the lesson ends. */
export function attempt(standard: DogfightRules, lesson: Lesson, moves: readonly ManoeuvreId[]) {
  const conduct = lessonConduct(lesson);
  let halt: Halt = playThrough(sortieOf(lessonGame(standard, lesson)), conduct);
  while (halt.ask) {
    const { crews } = viewFor(halt.game.rules, halt.state, 0);
    const move = moves[halt.state.turn - 1];
    const next = crews[0]
      ? after(halt, { type: 'declare', declarations: crews.map(declarationOf) })
      : move && after(halt, orderOf(0, manoeuvre(standard, move)));
    if (!next) break;
    halt = playThrough(next, conduct);
  }
  return { ...halt, verdict: verdictOn(lesson, halt.game) };
}
