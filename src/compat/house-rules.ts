/**
 * What the first thirteen house rules set. Their files once had no `set`, and version 1 of a saved
 * game names them only by id.
 */
export const RELEASED_SETS: ReadonlyMap<string, string> = new Map([
  ['repeat-specials', 'dogfight.moves.repeat-specials:1'],
  ['long-blind-spot', 'dogfight.guns.long-blind-spot:1'],
  ['blocked-fire', 'dogfight.guns.blocked:1'],
  ['charmed-life', 'dogfight.damage.first-hit-wounds:1'],
  ['counted-belts', 'dogfight.guns.count-belts:1'],
  ['die-per-plane', 'initiative.method:die-per-plane'],
  ['high-roll', 'initiative.method:high-roll'],
  ['alternate', 'initiative.method:alternate'],
  ['quality-ladder', 'initiative.method:quality-ladder'],
  ['intercept-on-6', 'air-support.intercept:6'],
  ['fixed-flight', 'air-support.flight:fixed'],
  ['plane-per-success', 'air-support.flight:per-success'],
  ['flat-cover', 'air-support.cover:flat'],
]);
