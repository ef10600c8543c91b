// What has just happened, in few enough words to share a phone's screen with the map.
import { aim, isShot } from '../engine/dogfight/arcs.ts';
import { downedBy, isGliding } from '../engine/dogfight/damage.ts';
import { formatCode } from '../engine/dogfight/manoeuvre.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { PARTS, STATIONS } from '../engine/dogfight/tables.ts';
import type { UpkeepStep, Upkept } from '../engine/dogfight/upkeep.ts';
import { total } from '../engine/dice/rolling.ts';
import { attackOf, canFire } from '../engine/referee/combat.ts';
import type {
  FiredShot,
  GameEvent,
  Kill,
  PilotId,
  PostShot,
  Strafe,
} from '../engine/referee/events.ts';
import { fateOf, isFlying, type Pilot, pilotAt } from '../engine/referee/pilot.ts';
import type { State } from '../engine/referee/state.ts';
import {
  fateInWords,
  gunName,
  hitsInWords,
  jamsInWords,
  SMOKE_BECOMES,
} from '../tools/dogfight/shot-words.ts';
import { capitalised, counted, listed } from '../words.ts';
import type { Note } from './note.ts';
import { isHuman, namesIn, soloist } from './seats.ts';

/** A piece of news, and the pilots whom it concerns. */
export interface Item extends Note {
  readonly about: readonly PilotId[];
}

/** Harm to an enemy is good news, if there is one player to be glad of it. */
export function toneOfHarm(pilots: readonly Pilot[], victim: Pilot): Note['tone'] {
  const me = soloist(pilots);
  return me && (me.aircraft.side === victim.aircraft.side ? 'bad' : 'good');
}

/** Follows a roll's dice. */
export const added = (value: number): string => `${value < 0 ? '−' : '+'}\u00a0${Math.abs(value)}`;

/** The dice of a shot at an aircraft, and what they did. */
export function damageNote(pilots: readonly Pilot[], shot: FiredShot | PostShot): Note {
  const { hits, value } = shot;
  const harm = [
    ...PARTS.flatMap((part) => {
      const lost = hits.map(({ location }) => (location.part === part ? location.boxes : 0));
      return total(lost) ? `${part}\u00a0−${total(lost)}` : [];
    }),
    ...hits.flatMap(({ crew, started }) => (crew ? fateInWords(crew) : (started ?? []))),
  ];
  const outcome = `${hitsInWords(hits.length)}${harm[0] ? `: ${harm.join(', ')}` : ''}.`;
  const stopped = isGliding(shot.sheet) && hits.some(({ location }) => location.part === 'engine');
  const cited = {
    'counting-hits': true,
    'hit-location': hits[0],
    'crew-hits': hits.some(({ crew }) => crew),
    'catching-fire': hits.some(({ started }) => started),
    'engine-stopped': stopped,
  };
  return {
    dice: shot.throws[0]?.faces,
    words: `${added(value)} gives ${outcome}${stopped ? ' The engine stops.' : ''}`,
    rules: Object.entries(cited).flatMap(([rule, applies]) => (applies ? rule : [])),
    tone: hits[0] && toneOfHarm(pilots, pilotAt(pilots, shot.target)),
  };
}

/** `You hit Hans.`, or `Hans’s observer misses Column A.` */
export function burstLead(
  pilots: readonly Pilot[],
  { pilot, station }: FiredShot | Strafe,
  hits: number,
  target: string,
): string {
  const { whose, does } = namesIn(pilots);
  const firer = pilotAt(pilots, pilot);
  const [you, he] = hits ? ['hit', 'hits'] : ['miss', 'misses'];
  const who = station === 'observer' ? `${whose(firer)} observer ${he}` : does(firer, you, he);
  return capitalised(`${who} ${target}.`);
}

function shotNote(pilots: readonly Pilot[], shot: FiredShot): Item {
  const [firer, target] = [pilotAt(pilots, shot.pilot), pilotAt(pilots, shot.target)];
  const jams = jamsInWords(shot, attackOf(firer, shot, shot.bursts));
  const note = damageNote(pilots, shot);
  return {
    ...note,
    ...(jams && { words: `${note.words} ${jams}`, rules: [...note.rules, 'gun-jams'] }),
    lead: burstLead(pilots, shot, shot.hits.length, namesIn(pilots).name(target)),
    about: [firer.id, target.id],
  };
}

function upkeepNote(pilots: readonly Pilot[], pilot: Pilot, step: UpkeepStep, now: Upkept): Note {
  const { blaze } = now.sheet;
  function words(): string {
    if (step.rule === 'fire')
      return `fire burns ${counted(step.burnt, 'fuselage box', 'fuselage boxes')}${blaze === 'none' ? ', and goes out' : ''}`;
    if (step.rule === 'smoke') return `smoke ${SMOKE_BECOMES[blaze]}`;
    const gun = gunName(pilot.aircraft, step.station, step.gun);
    if (step.rule === 'reloading') return `${gun} is reloaded`;
    return `${gun} ${now.guns[step.station][step.gun]?.jammed ? 'stays jammed' : 'is cleared'}`;
  }
  return {
    dice: 'face' in step && step.face ? [step.face] : undefined,
    words: capitalised(`${namesIn(pilots).whose(pilot)} ${words()}.`),
    rules: [step.rule],
  };
}

function killNote(pilots: readonly Pilot[], { victim, cause, victor }: Kill): Note {
  const { name, does } = namesIn(pilots);
  const lost = pilotAt(pilots, victim);
  const gone = downedBy(lost.sheet);
  const how = {
    shot: `${does(lost, 'are', 'is')} shot down, with ${gone === 'pilot' ? 'the pilot dead' : `no ${gone} left`}.`,
    fire: `${does(lost, 'go', 'goes')} down in flames.`,
    glide: `${does(lost, 'are', 'is')} forced down.`,
    'ground-fire': `${does(lost, 'are', 'is')} shot down from the ground.`,
  }[cause];
  return {
    lead: capitalised(how),
    words: victor === undefined ? '' : `A victory for ${name(pilotAt(pilots, victor))}.`,
    rules: [
      { shot: 'shot-down', fire: 'delayed-kills', glide: 'forced-down', 'ground-fire': cause }[
        cause
      ],
    ],
    tone: toneOfHarm(pilots, lost),
  };
}

/** A person with an enemy in his arc, and no way to fire, is told why. */
function silenced(rules: DogfightRules, { pilots }: State): Note[] {
  const flying = pilots.filter(isFlying);
  return flying.filter(isHuman).flatMap((pilot) =>
    STATIONS.filter(
      (station) =>
        !canFire(rules, pilot, station) &&
        !(station === 'observer' && pilot.sheet.observer === 'dead') &&
        flying.some((other) => isShot(aim(rules, flying, pilot, station, other))),
    ).map((station) => ({
      words: capitalised(
        `${namesIn(pilots).whose(pilot)} ${station === 'fixed' ? 'guns' : 'observer'} had a target, but could not fire that turn.`,
      ),
      rules: [pilot.guns[station].some(({ jammed }) => jammed) ? 'gun-jams' : 'silenced-guns'],
    })),
  );
}

function moveNotes(rules: DogfightRules, state: State): Note[] {
  const { does } = namesIn(state.pilots);
  const moved = state.pilots.filter(({ id }) => state.legs.has(id));
  const gone = moved.filter(({ left }) => left);
  return [
    ...gone.map((pilot) => ({
      lead: capitalised(
        `${does(pilot, 'leave')} the map, ${fateOf(pilot) === 'home' ? 'safely home' : 'lost behind enemy lines'}.`,
      ),
      words: '',
      rules: ['leaving-the-map'],
    })),
    ...silenced(rules, state),
    {
      words: capitalised(
        `${listed(moved.map((pilot) => `${does(pilot, 'fly', 'flies')} ${formatCode(pilot.last)}`))}.`,
      ),
      rules: ['moving-together'],
    },
  ];
}

/** The place of the latest movement among the first `shown` events, or −1. */
export const lastMove = (events: readonly GameEvent[], shown: number): number =>
  events.slice(0, shown).findLastIndex(({ type }) => type === 'move');

/** All that is public since the latest movement, the gravest first. */
export function newsOf(
  rules: DogfightRules,
  events: readonly GameEvent[],
  states: readonly State[],
  shown: number,
  fromTheGround?: (rules: DogfightRules, now: State, since: readonly GameEvent[]) => Item[],
): Note[] {
  const from = lastMove(events, shown);
  const [moved, now] = [states[from + 1], states[shown]];
  if (from < 0 || !moved || !now) return [];
  const { pilots } = now;
  const since = events.slice(from, shown);
  const upkeep = since.find((event) => event.type === 'upkeep');
  const mine = ({ about }: Item) => Number(about.some((id) => isHuman(pilotAt(pilots, id))));
  const shots = since.find((event) => event.type === 'fire')?.shots ?? [];
  return [
    ...(upkeep?.kills ?? []).map((kill) => killNote(pilots, kill)),
    ...[
      ...(fromTheGround?.(rules, now, since) ?? []),
      ...shots.map((shot) => shotNote(pilots, shot)),
    ].sort((a, b) => mine(b) - mine(a)),
    ...(upkeep?.aircraft ?? []).flatMap((each) =>
      each.steps.map((step) => upkeepNote(pilots, pilotAt(pilots, each.pilot), step, each)),
    ),
    ...moveNotes(rules, moved),
  ];
}
