import type { Side } from '../../engine/dogfight/tables.ts';

export const SIDE_NAMES: Readonly<Record<Side, string>> = {
  central: 'Central Powers',
  allies: 'Allies',
};
