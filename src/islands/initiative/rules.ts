import standard, { houseRules } from 'virtual:dicta/initiative';
import type { spec } from '../../tools/initiative/spec.ts';
import { useRules } from '../ui/rules.ts';
import type { CalculatorFor } from '../ui/tool.ts';

export const INITIATIVE = { standard, houseRules };

export const useInitiative = () => useRules(INITIATIVE);

export type InitiativeTool = CalculatorFor<typeof spec>;
