import { total } from '../engine/dice/rolling.ts';
import { LETTERS } from '../engine/dogfight/tables.ts';
import { distance, step } from '../engine/hex/hex.ts';
import type { Pilot } from '../engine/referee/pilot.ts';
import { SETTING_UP } from '../engine/referee/state.ts';
import { tails } from '../engine/referee/tailing.ts';
import type { View } from '../engine/referee/view.ts';
import { type Aim, AIMS, foesOf, isCrippled } from './aims.ts';
import { harm } from './duel.ts';
import { type Opponent, solve } from './mix.ts';
import { type Option, optionsOf } from './options.ts';
import { T } from './tune.ts';

export interface Skill {
  /** How many enemies he keeps an eye on. */
  readonly watches: number;
  /** What next turn's shots count for, beside this turn's. */
  readonly foresight: number;
  /** What harm to himself counts for, beside harm to an enemy. */
  readonly caution: number;
  /** How far he expects to be outguessed, from 0 to 1. */
  readonly wariness: number;
  /** The most by which he misjudges a move. */
  readonly error: number;
}

/** What an enemy may fly, as far as this pilot knows. */
export const repliesOf = ({ rules, told }: View, foe: Pilot): Option[] =>
  optionsOf(rules, foe, told?.quarry === foe.id ? told.letter : undefined);

/** Those who will learn his letter, unless they pick another quarry. */
export const tailersOf = ({ rules, pilots, me }: View): Pilot[] =>
  tails(rules, { ...SETTING_UP, pilots }).flatMap(({ tailer, quarry }) =>
    quarry.id === me.id ? tailer : [],
  );

/** Most pilots, most of the time, turn their guns towards the nearest enemy. */
function habitOf({ pilots }: View, foe: Pilot, replies: readonly Option[]): number[] {
  const [{ hex, facing } = foe] = foesOf({ me: foe, pilots });
  const mark = step(hex, facing);
  const likings = replies.map(({ end }) => T.habit ** distance(step(end.hex, end.facing, 2), mark));
  const sum = total(likings);
  return likings.map((liking) => liking / sum);
}

/** His moves, and how often he should fly each. `misjudge` gives a fresh fraction for each. */
export function plan(
  view: View,
  { watches, foresight, caution, wariness, error }: Skill,
  misjudge: () => number,
  aims: readonly Aim[] = Object.values(AIMS),
): { options: Option[]; shares: number[] } {
  const { rules, me, turn } = view;
  const options = optionsOf(rules, me);
  const terms = aims.map((aim) => aim(view));
  const base = options.map((option) =>
    terms.reduce((sum, term) => sum + term(option), error * misjudge()),
  );

  const ahead = turn < rules.mission.turns ? foresight : 0;
  const fear = isCrippled(view) ? 1 : caution;
  const tailers = tailersOf(view);
  const opponents = foesOf(view)
    .filter((foe, place) => place < watches || foe.id === view.told?.quarry)
    .flatMap((foe): Opponent[] => {
      const open = repliesOf(view, foe);
      const staying = open.filter(({ leaves }) => !leaves);
      if (staying.length === 0) return [];
      const taken = harm(rules, foe, staying, me, options, ahead);
      const payoffs = harm(rules, me, options, foe, staying, ahead).map((dealt, at) => {
        const reply = at % staying.length;
        return dealt - fear * (taken[reply * options.length + (at - reply) / staying.length] ?? 0);
      });
      const tailed = tailers.includes(foe);
      const learns = options.map(({ move }) => (tailed ? LETTERS.indexOf(move.letter) : 0));
      return [{ payoffs, learns, habit: habitOf(view, foe, staying) }];
    });
  return { options, shares: solve(base, opponents, wariness, T.rounds) };
}
