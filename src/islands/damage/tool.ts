import type { spec } from '../../tools/damage/spec.ts';
import type { CalculatorFor } from '../ui/tool.ts';

export type DamageTool = CalculatorFor<typeof spec>;
