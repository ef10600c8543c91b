import { downedBy, isGliding } from '../dogfight/damage.ts';
import type { DogfightRules } from '../dogfight/rules.ts';
import type { Kill, PilotId } from './events.ts';
import { fateOf, type Pilot, pilotAt, survives } from './pilot.ts';
import type { State } from './state.ts';

/** The turn's kills. `state` is as upkeep found it, and `after` holds the pilots as it left them. */
export function killsOf(rules: DogfightRules, state: State, after: readonly Pilot[]): Kill[] {
  const alive = (id?: PilotId): id is PilotId => id !== undefined && survives(pilotAt(after, id));

  function kill(victim: PilotId, cause: Kill['cause'], claims: (PilotId | undefined)[]): Kill[] {
    const claimants = [...new Set(claims.filter(alive))];
    const [victor] = claimants;
    if (victor === undefined) return [{ victim, cause, sharers: [], xp: 0 }];
    const xp = Math.floor(rules.mission.xp.kill / claimants.length);
    return [{ victim, cause, victor, sharers: claimants, xp }];
  }

  return [...state.legs.keys()].flatMap((id) => {
    const victim = pilotAt(state.pilots, id);
    const shots = state.shots.filter(({ target }) => target === id);
    if (fateOf(victim) === 'down') {
      const killing = shots.find(({ sheet }) => downedBy(sheet));
      const claims = [killing?.pilot, ...shots.map(({ pilot }) => pilot)];
      return shots.length > 0 ? kill(id, 'shot', claims) : [];
    }
    if (fateOf(pilotAt(after, id)) === 'down') return kill(id, 'fire', [victim.blazeBy]);
    if (fateOf(victim) === 'behind-the-lines' && isGliding(victim.sheet))
      return kill(id, 'glide', [victim.engineStoppedBy]);
    return [];
  });
}
