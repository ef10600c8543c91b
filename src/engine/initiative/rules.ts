import type { House } from '../house.ts';

/** Every rule that this game's explanations can cite. */
export const INITIATIVE_RULES = [
  'initiative-modifiers',
  'shared-best',
  'shared-worst',
  'modified-roll-limits',
  'higher-roll-wins',
  'initiative-tie',
  'unopposed-side',
  'name-an-edge',
  'nearest-moves-first',
  'equal-distance',
  'owner-chooses-order',
] as const;

export const INITIATIVE_HOUSE_RULES = [
  'die-per-plane',
  'high-roll',
  'alternate',
  'quality-ladder',
] as const;

export type InitiativeRule = (typeof INITIATIVE_RULES)[number];
export type InitiativeHouseRule = (typeof INITIATIVE_HOUSE_RULES)[number];
export type Citation = InitiativeRule | InitiativeHouseRule;

export type Method = 'edge' | InitiativeHouseRule;
/** The methods in which the sides roll against each other and one has the initiative. */
export type SideMethod = Exclude<Method, 'die-per-plane'>;

const isMethod = (id: string): id is InitiativeHouseRule =>
  INITIATIVE_HOUSE_RULES.some((method) => method === id);

/** The house methods exclude each other, so the first one named is played. */
export const methodOf = (house: House): Method => house.find(isMethod) ?? 'edge';
