import tables from 'virtual:dicta/dogfight';
import { parseCode } from '../../../../src/engine/dogfight/code.ts';
import { parseHex } from '../../../../src/engine/hex/hex.ts';

export { tables };
export const aircraft = (id) => tables.aircraft.find((each) => each.id === id);
export const code = (text) => parseCode(tables, text).value;
export const at = (hex, facing) => ({ hex: parseHex(hex), facing });

/** From `bristol-f2b:1010:N`. */
export function plane(text) {
  const [id, hex, facing] = text.split(':');
  return { aircraft: aircraft(id), ...at(hex, facing) };
}
