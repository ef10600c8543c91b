import tables from 'virtual:dicta/dogfight';
import { facesOf } from '../engine/dice/rolling.ts';
import { possibleShots, type Shot } from '../engine/dogfight/arcs.ts';
import { downedBy } from '../engine/dogfight/damage.ts';
import { checkFlight } from '../engine/dogfight/flight.ts';
import type { Trigger } from '../engine/dogfight/guns.ts';
import { legalMoves } from '../engine/dogfight/legality.ts';
import { formatCode } from '../engine/dogfight/manoeuvre.ts';
import type { ShotOutcome } from '../engine/dogfight/roll-shot.ts';
import type { MoveTest } from '../engine/dogfight/rules.ts';
import type { ShotOdds } from '../engine/dogfight/shot-odds.ts';
import type { Part, Station } from '../engine/dogfight/tables.ts';
import { possibleTails } from '../engine/dogfight/tailing.ts';
import { formatHex } from '../engine/hex/hex.ts';
import { spec as arcsSpec } from '../islands/arcs/spec.ts';
import { shotOf } from '../islands/damage/shot.ts';
import { spec as damageSpec } from '../islands/damage/spec.ts';
import { whyBroken, whyUnreadable } from '../islands/dogfight/move-words.ts';
import { spec as moveSpec } from '../islands/move/spec.ts';
import { listed } from '../islands/ui/words.ts';
import type { Answer, List, Query } from './answer.ts';
import { ask } from './ask.ts';

export interface MoveQuery extends Query {
  readonly aircraft: string;
  readonly moves: List;
  readonly after?: string;
  /** As `1010:N`. */
  readonly start?: string;
  readonly novice?: boolean;
  readonly gliding?: boolean;
  readonly burning?: boolean;
}

export type Verdict =
  | {
      readonly legal: true;
      /** As `1009:N`, or `off-map`. */ readonly end: string;
      readonly next: readonly string[];
    }
  | {
      readonly legal: false;
      /** The first illegal code. */
      readonly move: string;
      readonly broken: readonly { readonly rule: MoveTest; readonly reason: string }[];
    };

export const checkMoves = (query: MoveQuery): Answer<Verdict> =>
  ask(
    moveSpec,
    query,
    ({ flyer, start, codes, slips: [slip] }, house): Verdict | string | undefined => {
      if (slip) {
        const likely = listed(slip.likely.map(formatCode), 'or');
        return whyUnreadable(slip) + (likely && ` Did you mean ${likely}?`);
      }
      if (!flyer || !start || !codes) return undefined;
      const {
        refused,
        end,
        leftOnLeg,
        flyer: after,
      } = checkFlight(tables, house, flyer, start, codes.moves);
      if (refused) {
        const broken = refused.broken.map((rule) => ({
          rule,
          reason: whyBroken(tables, after, refused.move, rule),
        }));
        return { legal: false, move: formatCode(refused.move), broken };
      }
      return {
        legal: true,
        end: leftOnLeg === undefined ? `${formatHex(end.hex)}:${end.facing}` : 'off-map',
        next: legalMoves(tables, house, after).map(formatCode),
      };
    },
  );

/** Aircraft are given by their places in the list, from 0. */
export interface Engagements {
  readonly shots: readonly (Shot & { readonly firer: number; readonly target: number })[];
  readonly tails: readonly { readonly tailer: number; readonly quarry: number }[];
}

export interface ArcsQuery extends Query {
  /** Each as `se5a:1010:N`. */
  readonly planes: List;
}

export const findShots = (query: ArcsQuery): Answer<Engagements> =>
  ask(
    arcsSpec,
    query,
    ({ planes }, house) =>
      planes && {
        shots: possibleShots(tables, house, planes),
        tails: possibleTails(tables, planes),
      },
  );

/** A part's figure is the boxes that the target has left there. */
export interface ShotQuery extends Query, Partial<Readonly<Record<Part, number>>> {
  readonly firer: string;
  readonly target: string;
  readonly station?: Station;
  readonly range?: number;
  readonly bursts?: List<Trigger>;
  readonly along?: boolean;
  /** The target's pilot. */
  readonly wounded?: boolean;
}

export const shotOdds = (query: ShotQuery): Answer<ShotOdds> =>
  ask(damageSpec, query, (state, house) => shotOf(state, '', house)?.odds);

export interface RolledShot extends ShotOutcome {
  readonly down: boolean;
  /** Every die, in the order thrown. */
  readonly dice: readonly number[];
}

/** The same seed gives the same dice as it does in the damage roller's address. */
export const rollShot = (query: ShotQuery, seed: string | number): Answer<RolledShot> =>
  ask(damageSpec, query, (state, house) => {
    const { rolled, outcome } = shotOf(state, String(seed ?? '').trim(), house) ?? {};
    if (!rolled || !outcome) return 'A roll needs a seed.';
    return { ...outcome, down: Boolean(downedBy(outcome.sheet)), dice: facesOf(rolled.throws) };
  });
