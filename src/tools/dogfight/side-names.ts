import type { Alliance } from '../../engine/dogfight/tables.ts';

export const SIDE_NAMES: Readonly<Record<Alliance, string>> = {
  central: 'Central Powers',
  allies: 'Allies',
};
