// The ground war's part in the news.
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { attacks, pieceAt } from '../engine/missions/ground.ts';
import { attackOf } from '../engine/referee/combat.ts';
import type {
  Claim,
  Drop,
  GameEvent,
  PostShot,
  RunWord,
  Strafe,
} from '../engine/referee/events.ts';
import { pilotAt } from '../engine/referee/pilot.ts';
import type { State } from '../engine/referee/state.ts';
import { boxesCounted, claimInWords, isPhotographed } from '../tools/dogfight/mission-words.ts';
import { hitsInWords, jamsInWords } from '../tools/dogfight/shot-words.ts';
import { capitalised, listed } from '../words.ts';
import { added, burstLead, damageNote, type Item, toneOfHarm } from './news.ts';
import type { Note } from './note.ts';
import { namesIn } from './seats.ts';

/** `since` is the events of one turn, from its movement on. */
export function raidNews(rules: DogfightRules, state: State, since: readonly GameEvent[]): Item[] {
  const { pilots, ground } = state;
  const { name, whose, does } = namesIn(pilots);
  const raid = since.find((event) => event.type === 'fire')?.raid;
  const claims = since.find((event) => event.type === 'upkeep')?.claims ?? [];
  const defender = pilots.find(({ aircraft }) => !attacks(rules, aircraft));
  const gain = defender && toneOfHarm(pilots, defender);
  const left = (boxes: number) => (boxes ? `It has ${boxesCounted(boxes)} left.` : '');

  function claimNote({ piece: id, sharers, xp, victor }: Claim): Item {
    const piece = pieceAt(ground, id);
    const plate = isPhotographed(piece.kind);
    const earners = listed(sharers.map((each) => name(pilotAt(pilots, each))));
    return {
      lead: claimInWords(piece),
      words: [
        earners && xp > 0 && `${xp} XP${sharers.length > 1 ? ' each' : ''} for ${earners}.`,
        victor !== undefined && `A victory for ${name(pilotAt(pilots, victor))}.`,
      ]
        .filter(Boolean)
        .join(' '),
      rules: [plate ? 'plates-home' : 'ground-experience'],
      tone: gain,
      about: pilots.map((pilot) => pilot.id),
    };
  }

  function strafeNote(strafe: Strafe): Item {
    const { hits, value, station, boxes } = strafe;
    const firer = pilotAt(pilots, strafe.pilot);
    const jams = jamsInWords(strafe, attackOf(firer, strafe, strafe.bursts));
    return {
      lead: burstLead(pilots, strafe, hits, pieceAt(ground, strafe.target).name),
      dice: strafe.throws[0]?.faces,
      words: `${added(value)} gives ${hitsInWords(hits)}. ${left(boxes)} ${jams ?? ''}`,
      rules: [
        station === 'fixed' ? 'strafing-run' : 'balloon-attack',
        ...(jams ? ['gun-jams'] : []),
      ],
      tone: hits ? gain : undefined,
      about: [firer.id],
    };
  }

  const dropNotes = ({ pilot, target, throws, hits, value, boxes }: Drop): Item[] =>
    throws.map(({ faces }, load) => ({
      lead: capitalised(
        `${whose(pilotAt(pilots, pilot))} ${load ? 'next load' : 'load'} ${hits[load] ? 'hits' : 'misses'} ${pieceAt(ground, target).name}.`,
      ),
      dice: faces,
      words: `${added(value)} crosses off ${boxesCounted(hits[load] ?? 0)}. ${throws[load + 1] ? '' : left(boxes)}`,
      rules: ['bombing-roll'],
      tone: hits[load] ? gain : undefined,
      about: [pilot],
    }));

  function runNotes({ pilot: id, act, target }: RunWord): Item[] {
    const pilot = pilotAt(pilots, id);
    const note = (lead: string, rest: Note) => [{ lead: capitalised(lead), ...rest, about: [id] }];
    if (act === 'jettison')
      return note(`${does(pilot, 'jettison')} the bombs.`, { words: '', rules: ['bomb-load'] });
    if (act !== 'photograph' || target === undefined) return [];
    return note(`${does(pilot, 'photograph')} ${pieceAt(ground, target).name}.`, {
      words: 'The plate counts once it is home.',
      rules: ['photo-run', 'plates-home'],
      tone: gain,
    });
  }

  function postNote(shot: PostShot): Item {
    const target = pilotAt(pilots, shot.target);
    const note = damageNote(pilots, shot);
    return {
      ...note,
      lead: `${pieceAt(ground, shot.post).name} ${shot.hits[0] ? 'hits' : 'misses'} ${name(target)}.`,
      rules: ['ground-fire', ...note.rules.slice(1)],
      about: [target.id],
    };
  }

  return [
    ...claims.map(claimNote),
    ...(raid?.drops ?? []).flatMap(dropNotes),
    ...(raid?.runs ?? []).flatMap(runNotes),
    ...(raid?.strafes ?? []).map(strafeNote),
    ...(raid?.posts ?? []).map(postNote),
  ];
}
