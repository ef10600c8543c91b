// All that `dicta/engine` exports. A released export is permanent, so add to this with care.
import { releasedTables } from '../compat/tables.ts';
import { standard } from '../settings/site.ts';

export { type AirSupportOdds, airSupportOdds, type AirSupportQuery } from './air-support.ts';
export { type Answer, HOUSE_RULES, type HouseRule } from './answer.ts';
export {
  type ArcsQuery,
  checkMoves,
  type Engagements,
  findShots,
  type MoveQuery,
  type RolledShot,
  rollShot,
  shotOdds,
  type ShotQuery,
  type Verdict,
} from './dogfight.ts';
export {
  type BombingOdds,
  bombingOdds,
  type BombingQuery,
  groundFireOdds,
  type GroundFireOdds,
  type GroundFireQuery,
  type StrafeOdds,
  strafeOdds,
  type StrafeQuery,
} from './ground-war.ts';
export { type Initiative, initiative, type InitiativeQuery } from './initiative.ts';

export const tables = releasedTables(standard);
