import type { HitBand } from '../../engine/dogfight/tables.ts';
import { damageSchema, type DogfightTables } from '../../settings/dogfight.ts';
import { ContentMistake } from '../mistake.ts';
import { readYaml, refuseRepeats } from '../read.ts';

function checkBands(file: string, bands: readonly HitBand[]): void {
  const mend =
    'Begin each row one above the end of the last; the first row has no "from" and the last no "to".';
  let next = -Infinity;
  for (const { from = -Infinity, to = Infinity } of bands) {
    if (from > next)
      throw new ContentMistake(
        file,
        `the hits table has a gap: no row holds a total of ${from - 1}.`,
        mend,
      );
    if (from < next || to < from)
      throw new ContentMistake(
        file,
        `the hits table overlaps at the row from ${from} to ${to}.`,
        mend,
      );
    next = to + 1;
  }
  if (next < Infinity)
    throw new ContentMistake(
      file,
      `the hits table has a gap: no row holds a total of ${next}.`,
      mend,
    );
}

export function loadDamage(folder: string): DogfightTables['damage'] {
  const file = `${folder}/damage.yaml`;
  const damage = readYaml(file, damageSchema);
  checkBands(file, damage.hits);
  const rolls = damage.locations.map(({ roll }) => roll);
  refuseRepeats(file, 'location roll', rolls.map(String));
  for (let roll = 2; roll <= 12; roll++) {
    if (!rolls.includes(roll)) {
      throw new ContentMistake(
        file,
        `the locations table has a gap: no row has a roll of ${roll}.`,
        'Give every roll from 2 to 12 a row.',
      );
    }
  }
  damage.locations.sort((a, b) => a.roll - b.roll);
  return damage;
}
