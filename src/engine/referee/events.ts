import type { Throw } from '../dice/rolling.ts';
import type { Shot } from '../dogfight/arcs.ts';
import type { DamageSheet } from '../dogfight/damage.ts';
import type { GunState, Trigger } from '../dogfight/guns.ts';
import type { ShotOutcome, ShotPurpose } from '../dogfight/roll-shot.ts';
import type { ManoeuvreId, Alliance, Station } from '../dogfight/tables.ts';
import type { Guns, Upkept } from '../dogfight/upkeep.ts';
import type { Position } from '../hex/hex.ts';

/** A pilot's place on the roster, from 0. */
export type PilotId = number;

/** How well a computer pilot flies, from worst to best. */
export const LEVELS = ['cadet', 'regular', 'ace'] as const;
export type Level = (typeof LEVELS)[number];

export interface Career {
  readonly xp: number;
  readonly victories: number;
  readonly novice: boolean;
}

export interface Starter extends Position, Career {
  readonly player: string;
  /** The pilot's own name; it may be empty. */
  readonly name: string;
  readonly nation: string;
  readonly aircraft: string;
  /** Absent while a player flies him. */
  readonly computer?: Level;
}

export interface Order {
  readonly pilot: PilotId;
  readonly move: ManoeuvreId;
}

export interface RingRoll {
  readonly members: readonly PilotId[];
  readonly dice: readonly { readonly pilot: PilotId; readonly face: number }[];
  readonly first: PilotId;
}

export interface Flown extends Order {
  /** False if it flew on for want of a legal order. */
  readonly ordered: boolean;
  readonly end: Position;
  /** The side of the front line on which it left the map. */
  readonly left?: Alliance;
}

/** A crew holds its fire by leaving every gun silent. */
export interface Declaration {
  readonly pilot: PilotId;
  readonly station: Station;
  readonly target: PilotId;
  readonly bursts: readonly Trigger[];
}

export interface FiredShot extends Declaration, Shot, ShotOutcome {
  readonly throws: readonly Throw<ShotPurpose>[];
  /** The firing station's guns afterwards. */
  readonly guns: readonly GunState[];
}

export interface Kill {
  readonly victim: PilotId;
  readonly cause: 'shot' | 'fire' | 'glide';
  readonly victor?: PilotId;
  readonly sharers: readonly PilotId[];
  /** What each sharer earns. */
  readonly xp: number;
}

/** What players must be told of a roll whose dice were not simply the desk's. */
export interface Marks {
  /** How many of its dice, from the first, were entered by hand. */
  readonly byHand?: number;
  /** It was made after its turn's key had been revealed. */
  readonly again?: boolean;
}

export interface Upkeep extends Marks {
  readonly type: 'upkeep';
  readonly aircraft: readonly (Upkept & { readonly pilot: PilotId })[];
  readonly kills: readonly Kill[];
  /** Every pilot's career afterwards, in roster order. */
  readonly careers: readonly Career[];
  readonly ends: boolean;
}

export interface Overrule {
  readonly type: 'overrule';
  readonly pilot: PilotId;
  readonly reason: string;
  readonly position?: Position;
  readonly sheet?: DamageSheet;
  readonly guns?: Guns;
  readonly career?: Career;
  /** If it brings back a pilot who was lost: the careers of those who had scored by him. */
  readonly cancels?: readonly (Career & { readonly pilot: PilotId })[];
}

export type Rolled =
  | ({ readonly type: 'rings'; readonly rings: readonly RingRoll[] } & Marks)
  | ({ readonly type: 'fire'; readonly shots: readonly FiredShot[] } & Marks)
  | Upkeep;

/** A step of a game. It holds its outcome, so replaying it throws no dice and reads no damage table. */
export type GameEvent =
  | { readonly type: 'start'; readonly pilots: readonly Starter[] }
  | { readonly type: 'quarry'; readonly pilot: PilotId; readonly quarry: PilotId }
  | { readonly type: 'seat'; readonly pilot: PilotId; readonly computer?: Level }
  | {
      readonly type: 'orders';
      readonly orders: readonly Order[];
      readonly refused: readonly { readonly pilot: PilotId; readonly code: string }[];
      /** Pilots who are set back to having no order. */
      readonly withdrawn?: readonly PilotId[];
    }
  | ({ readonly type: 'letter'; readonly tailer: PilotId; readonly ordered: boolean } & Order)
  | { readonly type: 'move'; readonly moves: readonly Flown[] }
  | { readonly type: 'declare'; readonly declarations: readonly Declaration[] }
  | { readonly type: 'die'; readonly face: number }
  | Rolled
  | Overrule;
