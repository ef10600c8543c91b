import standard, { houseRules } from 'virtual:dicta/air-support';
import type { spec } from '../../tools/air-support/spec.ts';
import { useRules } from '../ui/rules.ts';
import type { CalculatorFor } from '../ui/tool.ts';

export const AIR_SUPPORT = { standard, houseRules };

export const useAirSupport = () => useRules(AIR_SUPPORT);

export type AirTool = CalculatorFor<typeof spec>;
