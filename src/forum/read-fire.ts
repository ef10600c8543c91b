import type { Trigger } from '../engine/dogfight/guns.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import {
  type Crew,
  crews,
  declarationOf,
  hasDeclared,
  mayFire,
  safeBursts,
} from '../engine/referee/combat.ts';
import type { Command } from '../engine/referee/driver.ts';
import type { Pilot } from '../engine/referee/pilot.ts';
import type { State } from '../engine/referee/state.ts';
import type { Doubt } from './messages/doubts.ts';
import { fireWords } from './messages/fire-words.ts';
import type { Setting } from './messages/lines.ts';
import { isClear, type Unsettled, unsettled, weigh } from './messages/weigh.ts';
import { nameFor, wordingReader } from './messages/wording.ts';
import { type Message, type Pasting, readMessages } from './read-messages.ts';
import { fireInWords } from './slips.ts';

export type FireReading = Message &
  (
    | Unsettled
    | {
        readonly verdict: 'taken' | 'replaced';
        readonly pilot: Pilot;
        /** Each as it would be once it has declared. */
        readonly crews: readonly Crew[];
        readonly replaces: readonly Crew[];
      }
  );

const CREWMEN: Readonly<Record<string, Crew['station']>> = { pilot: 'fixed', observer: 'observer' };
const TRIGGERS: Readonly<Record<string, Trigger>> = {
  short: 'short',
  medium: 'medium',
  long: 'long',
  silent: 'none',
};

export const holding = (crew: Crew): Crew => ({ ...crew, bursts: crew.bursts.map(() => 'none') });

interface Meant {
  readonly crews: Crew[];
  readonly doubt?: Doubt;
}

/** What one crewman's words come to, or are likely to. */
function shotMeant(rules: DogfightRules, own: readonly Crew[], words: readonly string[]): Meant {
  const station = CREWMEN[words[0] ?? ''];
  const able = own.filter((crew) => !station || crew.station === station);
  const targets = [...new Set(words.filter((word) => word.length === 1))];
  const given = words.flatMap((word) => TRIGGERS[word] ?? []);
  if (!able[0]) return { crews: [], doubt: 'no-such-shot' };
  if (words.includes('hold')) {
    const mixed = targets[0] ?? given[0] ?? words.includes('fire');
    return { crews: able.map(holding), doubt: mixed ? 'several' : able[1] && 'incomplete' };
  }

  const [shot, rival] = able.flatMap((crew) =>
    crew.shots
      .filter(({ target }) => !targets[0] || nameFor(target) === targets[0])
      .map((chosen) => ({ ...crew, chosen })),
  );
  if (!shot) return { crews: [], doubt: 'no-such-shot' };
  const safe = safeBursts(rules, shot.pilot, shot.station);
  const bursts = safe.map((burst, gun) => given[gun] ?? given[0] ?? burst);
  if (!bursts.every((burst, gun) => mayFire(rules, shot.pilot, shot.station, gun, burst)))
    return { crews: [], doubt: 'no-such-shot' };
  const whole = given.length === (words.includes('both') ? 1 : safe.length);
  const doubt = targets[1] ? 'several' : rival || !whole ? 'incomplete' : undefined;
  return { crews: [{ ...shot, bursts }], doubt };
}

/** What a message would mean from this pilot. It may speak for his observer too. */
export function fireMeant(
  rules: DogfightRules,
  all: readonly Crew[],
  pilot: Pilot | undefined,
  found: readonly string[],
): Meant {
  const parts: string[][] = [];
  for (const word of found) {
    if (CREWMEN[word] || !parts[0]) parts.push([]);
    parts.at(-1)?.push(word);
  }
  const own = all.filter((crew) => crew.pilot.id === pilot?.id);
  const meant = parts.map((words) => shotMeant(rules, own, words));
  const each = meant.flatMap((part) => part.crews);
  const last = [...new Map(each.map((crew) => [crew.station, crew])).values()];
  const doubt = meant.find((part) => part.doubt)?.doubt;
  return { crews: last, doubt: doubt ?? (last.length < each.length ? 'several' : undefined) };
}

const seatOf = ({ pilot, station }: Crew) => `${pilot.id} ${station}`;

/** Says what each of the players' messages declares, and for whom. */
export function readFireMessages(
  rules: DogfightRules,
  state: State,
  pasted: string,
  setting: Setting,
): Pasting & { readonly readings: FireReading[] } {
  const all = crews(rules, state);
  const reader = wordingReader(state.pilots, state.turn, fireWords(state.pilots));
  const pasting = readMessages(reader, pasted, setting);
  const meant = ({ pilot, found }: Message) => fireMeant(rules, all, pilot, found);
  const declared = all.filter((crew) => hasDeclared(state, crew));
  const latest = new Map(declared.map((crew) => [seatOf(crew), crew]));
  const differs = (crew: Crew) =>
    fireInWords(latest.get(seatOf(crew)) ?? crew) !== fireInWords(crew);

  const readings = weigh(
    pasting.messages.map((message) => {
      const { doubt } = meant(message);
      // An overrule may have taken away a shot that the referee had confirmed.
      return {
        ...message,
        doubt: message.doubt ?? doubt,
        ...(doubt && message.answer === 'confirmed' && { answer: undefined }),
      };
    }),
    (message) => meant(message).crews.map((crew) => [crew.station, fireInWords(crew)]),
    ({ id }) => declared.some(({ pilot }) => pilot.id === id),
  ).map((message): FireReading => {
    if (!isClear(message)) return { ...message, ...unsettled(message) };
    const { crews } = meant(message);
    const replaces = crews.filter(differs).flatMap((crew) => latest.get(seatOf(crew)) ?? []);
    for (const crew of crews) latest.set(seatOf(crew), crew);
    return { ...message, verdict: 'taken', crews, replaces };
  });

  return {
    ...pasting,
    readings: readings.map((reading) => {
      if (reading.verdict !== 'taken') return reading;
      const standing = reading.crews.filter((crew) => !differs(crew));
      return standing[0] ? { ...reading, crews: standing } : { ...reading, verdict: 'replaced' };
    }),
  };
}

export function takeDeclarations(readings: readonly FireReading[]): Command {
  const taken = readings.flatMap((reading) => (reading.verdict === 'taken' ? reading.crews : []));
  const each = new Map(taken.map((crew) => [seatOf(crew), declarationOf(crew)]));
  return { type: 'declare', declarations: [...each.values()] };
}
