import standard, { houseRules } from 'virtual:dicta/initiative';
import type { turns } from '../../tools/initiative/game.ts';
import type { PlayingAt } from '../ui/game.ts';
import { useRules } from '../ui/rules.ts';

export const INITIATIVE = { standard, houseRules };

export const useInitiative = () => useRules(INITIATIVE);

export type InitiativeTool = PlayingAt<typeof turns>;
