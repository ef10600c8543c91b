import { formatCode } from '../../engine/dogfight/manoeuvre.ts';
import { ALLIANCES } from '../../engine/dogfight/tables.ts';
import { crews, safeBursts } from '../../engine/referee/combat.ts';
import type { Game } from '../../engine/referee/game.ts';
import { standingOrder } from '../../engine/referee/movement.ts';
import { fateOf, isFlying, type Pilot } from '../../engine/referee/pilot.ts';
import { scoreboard } from '../../engine/referee/scoreboard.ts';
import { SETTING_UP, type State } from '../../engine/referee/state.ts';
import { formations, tails } from '../../engine/referee/tailing.ts';
import { settingsOf } from '../../settings/catalogue.ts';
import { dogfightSchema } from '../../settings/dogfight.ts';
import { changeInWords } from '../../settings/words.ts';
import { placeInWords } from '../../tools/dogfight/move-words.ts';
import { SIDE_NAMES } from '../../tools/dogfight/side-names.ts';
import { counted, listed } from '../../words.ts';
import type { Line, Post, Section } from '../post.ts';
import { planningBoards, type Site } from './links.ts';
import { recentLog } from './log.ts';
import {
  boxesInWords,
  careerInWords,
  crewName,
  FATES,
  fullName,
  gameName,
  players,
  troubles,
} from './pilots.ts';
import { angleInWords, oddsInWords } from './shots.ts';

export function momentInWords({ rules }: Game, { turn, phase }: State): string {
  if (phase === 'set-up') return 'Setting up';
  return phase === 'over'
    ? 'The mission is over'
    : `Turn ${turn} of ${rules.mission.turns}: ${phase}`;
}

/** The house rules by name, and then each other change. */
export function rulesInWords({ rules, standard }: Game): string {
  const titles = [...new Set(rules.changes.flatMap(({ by }) => by?.title ?? []))];
  const own = rules.changes.filter(({ by }) => !by);
  const settings = own.length > 0 ? settingsOf(dogfightSchema, standard) : [];
  const parts = [
    titles.length > 0 ? `House rules: ${listed(titles)}` : [],
    own.flatMap(({ key, value }) =>
      settings.filter((each) => each.key === key).map((setting) => changeInWords(setting, value)),
    ),
  ];
  return parts.flat().join('. ') || 'Standard rules';
}

export function resultInWords(state: State): string {
  const { winner, losses } = scoreboard(state);
  const [fewer, more] = [losses.central, losses.allies].sort((a, b) => a - b);
  const lost = fewer ? counted(fewer, 'pilot') : 'no pilots';
  return winner
    ? `The ${SIDE_NAMES[winner]} win: they lost ${lost}, and the enemy lost ${more}.`
    : `It is a draw: each side lost ${lost}.`;
}

export const formationLines = (state: State): Line[] =>
  formations(state).flatMap(({ pilot, wingmen }) => {
    const later = wingmen.filter(({ id }) => id > pilot.id);
    return later[0]
      ? [[{ bold: pilot.player }, ` is in formation with ${players(later)}, and may share codes.`]]
      : [];
  });

function callForOrders(game: Game, state: State): Section {
  const awaited = state.pilots.filter(
    (pilot) => isFlying(pilot) && !standingOrder(game.rules, state, pilot),
  );
  const tailing = tails(game.rules, state).map(({ tailer, quarry, letter }): Line => [
    { bold: tailer.player },
    ` tails ${quarry.player}`,
    letter === 'forfeited'
      ? ', but is first in the ring and learns nothing.'
      : letter === 'ring'
        ? ', in a ring.'
        : ', who must order before him.',
  ]);
  return {
    heading: `Orders for turn ${state.turn}`,
    lead: [
      awaited[0] ? `I need codes, in private, from ${players(awaited)}.` : 'All orders are in.',
    ],
    items: [...tailing, ...formationLines(state)],
  };
}

function callForShots(game: Game, state: State): Section {
  const items = crews(game.rules, state).flatMap(({ pilot, station, shots }) =>
    shots.map((shot): Line => [
      { bold: `${crewName(pilot, station)} at ${shot.target.player}` },
      `, ${angleInWords(shot)}: ${oddsInWords(game.rules, pilot, shot, safeBursts(game.rules, pilot, station))}.`,
    ]),
  );
  const call =
    'Name your target and a burst for each gun, or hold your fire. The odds are for medium bursts, where the gun has the ammunition.';
  return { heading: 'Possible shots', lead: [items[0] ? call : 'Nobody has a shot.'], items };
}

function board(game: Game, state: State, site: Site, linked: boolean): Section[] {
  const boardOf = planningBoards(game.rules, state, site);
  function line(pilot: Pilot): Line {
    const name = [`#${pilot.id + 1} `, { bold: fullName(pilot) }, `, ${pilot.aircraft.name}: `];
    if (!isFlying(pilot)) return [...name, `${FATES[fateOf(pilot)]}.`];
    const facts = [
      `${placeInWords(pilot)} after ${formatCode(pilot.last)}`,
      boxesInWords(pilot),
      ...troubles(game.rules, pilot),
      careerInWords(pilot),
    ];
    const link = linked ? [' ', { link: 'Planning board', address: boardOf(pilot) }] : [];
    return [...name, `${facts.join('; ')}.`, ...link];
  }
  return ALLIANCES.map((side) => ({
    heading: SIDE_NAMES[side],
    items: state.pilots.filter(({ aircraft }) => aircraft.side === side).map(line),
  }));
}

function results(state: State): Section {
  const { survivors, lost } = scoreboard(state);
  return {
    heading: 'Scoreboard',
    lead: [resultInWords(state)],
    items: [
      ...survivors.map(({ place, pilot }) => [
        `Place ${place}: `,
        { bold: fullName(pilot) },
        `, ${careerInWords(pilot)}.`,
      ]),
      ...lost.map((pilot) => [{ bold: fullName(pilot) }, `, ${FATES[fateOf(pilot)]}.`]),
    ],
  };
}

/** What has just happened, what is wanted next, and the board, at the last of `states`. */
export function publicReport(
  game: Game,
  states: readonly State[],
  site: Site,
  linked: boolean,
): Post {
  const state = states.at(-1) ?? SETTING_UP;
  const { phase } = state;
  return [
    {
      heading: gameName(game),
      lead: [`${momentInWords(game, state)}. ${rulesInWords(game)}.`],
    },
    ...recentLog(game, states),
    ...(phase === 'orders' ? [callForOrders(game, state)] : []),
    ...(phase === 'combat' ? [callForShots(game, state)] : []),
    ...(phase === 'over' ? [results(state)] : board(game, state, site, linked)),
  ];
}
