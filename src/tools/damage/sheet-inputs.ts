import { BLAZES, type DamageSheet, HEALTHS } from '../../engine/dogfight/damage.ts';
import type { Aircraft, Part } from '../../engine/dogfight/tables.ts';
import { type Inputs, parseChoice, parseSwitch, parseWhole } from '../inputs.ts';
import type { Read } from './spec.ts';

/** The inputs that hold the target's sheet as it stood before the shot. */
export const FRESH_SHEET = {
  wings: '',
  fuselage: '',
  tail: '',
  engine: '',
  wounded: '0',
  'target-observer': '',
  blaze: '',
};

export function readSheet(read: Read, target: Aircraft): DamageSheet | undefined {
  function left(part: Part, least: number): number | undefined {
    const rating = target.boxes[part];
    return read(part, `The boxes left in the ${part}`, (text) =>
      parseWhole(text || String(rating), least, rating),
    );
  }
  const [wings, fuselage, tail] = [left('wings', 1), left('fuselage', 1), left('tail', 1)];
  const engine = left('engine', 0);
  const wounded = read('wounded', 'The pilot’s wound', parseSwitch);
  const observer = read('target-observer', 'The target’s observer', (text) =>
    parseChoice(text || 'fit', HEALTHS),
  );
  const blaze = read('blaze', 'Smoke or fire', (text) => parseChoice(text || 'none', BLAZES));

  if (!wings || !fuselage || !tail || engine === undefined) return undefined;
  if (wounded === undefined || !observer || !blaze) return undefined;
  return {
    boxes: { wings, fuselage, tail, engine },
    pilot: wounded ? 'wounded' : 'fit',
    ...(target.guns.observer.length > 0 && { observer }),
    blaze,
  };
}

export const formatSheet = ({
  boxes,
  pilot,
  observer = 'fit',
  blaze,
}: DamageSheet): Inputs<keyof typeof FRESH_SHEET> => ({
  wings: String(boxes.wings),
  fuselage: String(boxes.fuselage),
  tail: String(boxes.tail),
  engine: String(boxes.engine),
  wounded: pilot === 'fit' ? '0' : '1',
  'target-observer': observer === 'fit' ? '' : observer,
  blaze: blaze === 'none' ? '' : blaze,
});
