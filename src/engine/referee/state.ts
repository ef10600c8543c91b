import type { Leg } from '../dogfight/flight.ts';
import type { ManoeuvreId } from '../dogfight/tables.ts';
import type { Declaration, FiredShot, PilotId, RingRoll } from './events.ts';
import type { Pilot } from './pilot.ts';

export type Phase = 'set-up' | 'orders' | 'combat' | 'upkeep' | 'over';

/** What is forgotten when a turn ends. */
interface TurnNotes {
  /** Tailers who picked a quarry for themselves. */
  readonly quarries: ReadonlyMap<PilotId, PilotId>;
  readonly rings: readonly RingRoll[];
  readonly orders: ReadonlyMap<PilotId, ManoeuvreId>;
  /** A pilot's latest code, if it could not be taken. */
  readonly refused: ReadonlyMap<PilotId, string>;
  /** Each tailer who has had his letter, and whose it was. */
  readonly told: ReadonlyMap<PilotId, PilotId>;
  /** Tailed pilots who missed their deadline, and were held to flying on. */
  readonly late: readonly PilotId[];
  readonly declared: readonly Declaration[];
  /** Dice thrown at the table towards the next roll, a digit each, which every state can share. */
  readonly entered: string;
  readonly shots: readonly FiredShot[];
}

export interface State extends TurnNotes {
  readonly turn: number;
  readonly phase: Phase;
  readonly pilots: readonly Pilot[];
  /** The latest movement: one leg for each pilot who began that turn on the map. */
  readonly legs: ReadonlyMap<PilotId, Leg>;
}

export const NEW_TURN: TurnNotes = {
  quarries: new Map(),
  rings: [],
  orders: new Map(),
  refused: new Map(),
  told: new Map(),
  late: [],
  declared: [],
  entered: '',
  shots: [],
};

export const SETTING_UP: State = {
  ...NEW_TURN,
  turn: 0,
  phase: 'set-up',
  pilots: [],
  legs: new Map(),
};
