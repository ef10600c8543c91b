import type { spec } from '../../tools/move/spec.ts';
import type { CalculatorFor } from '../ui/tool.ts';

export type MoveTool = CalculatorFor<typeof spec>;
