import * as v from 'valibot';
import { type DogfightTables, type HitBand, PARTS } from '../../engine/dogfight/tables.ts';
import { ContentMistake } from '../mistake.ts';
import { readYaml, refuseRepeats, wholeNumber } from '../read.ts';

const modifier = wholeNumber(-20, 20);
const score = wholeNumber(1, 6);
const total = v.optional(wholeNumber(-99, 99));

const schema = v.strictObject({
  attack: v.strictObject({
    range: v.pipe(
      v.array(modifier),
      v.nonEmpty('Give a value for range 1.'),
      v.maxLength(6, 'Guns reach six hexes at most.'),
    ),
    burst: v.strictObject({ short: modifier, medium: modifier, long: modifier }),
    twoGuns: modifier,
    observer: modifier,
    stability: v.strictObject({ A: modifier, B: modifier, C: modifier }),
    along: modifier,
  }),
  hits: v.pipe(
    v.array(v.strictObject({ from: total, to: total, hits: wholeNumber(0, 20) })),
    v.nonEmpty('Add a row.'),
  ),
  locations: v.array(
    v.pipe(
      v.strictObject({
        roll: wholeNumber(2, 12),
        part: v.picklist([...PARTS, 'pilot'], 'Use wings, fuselage, tail, engine or pilot.'),
        boxes: v.optional(wholeNumber(0, 99), 0),
        also: v.optional(v.picklist(['observer', 'smoke', 'fire'], 'Use observer, smoke or fire.')),
      }),
      v.check(
        ({ part, boxes, also }) => part !== 'pilot' || (!boxes && !also),
        'A pilot hit takes neither "boxes" nor "also".',
      ),
    ),
  ),
  crewDiesOn: score,
  fire: v.strictObject({ burns: wholeNumber(0, 99), goesOutOn: score }),
  smoke: v.strictObject({ clearsOn: score, ignitesOn: score }),
});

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
  const damage = readYaml(file, schema);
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
