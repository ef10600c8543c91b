import type { Band } from '../../engine/dice/table.ts';
import { decimal } from '../../words.ts';

export function bandInWords({ from, to }: Band): string {
  if (from === undefined) return to === undefined ? 'Any' : `${decimal(to)} or less`;
  if (to === undefined) return `${decimal(from)} or more`;
  return from === to ? decimal(from) : decimal(from) + (from < 0 ? ' to ' : '–') + decimal(to);
}
