import type { DogfightRules } from '../dogfight/rules.ts';
import type { Alliance } from '../dogfight/tables.ts';
import { type Game, newGame } from './game.ts';
import { type Pilot, survives } from './pilot.ts';
import { BLANK_SIGN_UP, type SignUp } from './sign-up.ts';
import type { State } from './state.ts';

export interface Scoreboard {
  /** Absent from a draw. */
  readonly winner?: Alliance;
  readonly losses: Readonly<Record<Alliance, number>>;
  /** Pilots level on victories and XP share a place. */
  readonly survivors: readonly { readonly place: number; readonly pilot: Pilot }[];
  readonly lost: readonly Pilot[];
}

const byRank = (a: Pilot, b: Pilot): number => b.victories - a.victories || b.xp - a.xp;

export function scoreboard({ pilots }: State): Scoreboard {
  const ranked = pilots.filter(survives).sort(byRank);
  const lost = pilots.filter((pilot) => !survives(pilot));
  const central = lost.filter(({ aircraft }) => aircraft.side === 'central').length;
  const allies = lost.length - central;
  return {
    ...(central !== allies && { winner: central < allies ? 'central' : 'allies' }),
    losses: { central, allies },
    survivors: ranked.map((pilot) => ({
      place: ranked.findIndex((other) => byRank(other, pilot) === 0) + 1,
      pilot,
    })),
    lost,
  };
}

/** The set-up of the next mission, under the rules given: survivors fly on and novices fill the gaps. */
export function nextMission(
  game: Game,
  { pilots }: State,
  standard: DogfightRules,
  rules: DogfightRules,
  secret?: string,
): Game {
  const signUps = pilots.map((pilot): SignUp => {
    const { player, name, nation, aircraft, xp, victories, novice, computer } = pilot;
    const seat = {
      ...BLANK_SIGN_UP,
      player,
      nation,
      aircraft: aircraft.id,
      ...(computer && { computer }),
    };
    return survives(pilot)
      ? { ...seat, name, career: { xp, victories, novice } }
      : { ...seat, career: { xp: 0, victories: 0, novice: true } };
  });
  const fresh = newGame(standard, rules, game.title, game.seed, secret);
  return { ...fresh, forum: game.forum, mission: game.mission + 1, signUps };
}
