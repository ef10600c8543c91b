import * as v from 'valibot';
import {
  type Aircraft,
  certainly,
  type DogfightTables,
  SIDES,
  STABILITIES,
} from '../../engine/dogfight/tables.ts';
import { ContentMistake } from '../mistake.ts';
import { idSchema, readYaml, refuseRepeats, wholeNumber } from '../read.ts';

const named = { id: idSchema, name: v.string(), also: v.optional(v.array(v.string()), []) };
const rounds = wholeNumber(1, 99);
const score = wholeNumber(1, 6);

const nationsSchema = v.array(
  v.strictObject({ ...named, side: v.picklist(SIDES, 'Use central or allies.') }),
);

const gunsSchema = v.strictObject({
  types: v.record(idSchema, v.strictObject({ name: v.string(), drum: v.optional(rounds) })),
  cost: v.strictObject({ short: rounds, medium: rounds, long: rounds }),
  belt: rounds,
  jamsOn: score,
  clearsOn: score,
});

const oneOf = (ids: string[], file: string) =>
  v.picklist(ids, `Use one of ${ids.join(', ')}, or add it to ${file}.`);

export function loadAircraft(
  folder: string,
  sheets: string[],
): Pick<DogfightTables, 'nations' | 'guns' | 'aircraft'> {
  const nations = readYaml(`${folder}/nations.yaml`, nationsSchema);
  const nationIds = nations.map(({ id }) => id);
  refuseRepeats(`${folder}/nations.yaml`, 'nation', nationIds);
  const guns = readYaml(`${folder}/guns.yaml`, gunsSchema);

  const boxes = wholeNumber(1, 60);
  const station = v.pipe(
    v.optional(v.array(oneOf(Object.keys(guns.types), 'guns.yaml')), []),
    v.maxLength(2, 'List two guns at most.'),
    v.transform((ids) => ids.map((id) => certainly(guns.types[id], id))),
  );
  const entry = v.strictObject({
    ...named,
    nations: v.array(oneOf(nationIds, 'nations.yaml')),
    sheet: oneOf(sheets, 'sheets.yaml'),
    stability: v.picklist(STABILITIES, 'Use A, B or C.'),
    boxes: v.strictObject({ wings: boxes, fuselage: boxes, tail: boxes, engine: boxes }),
    fixed: station,
    observer: station,
  });

  const file = `${folder}/aircraft.yaml`;
  const aircraft = readYaml(file, v.array(entry)).map(({ fixed, observer, ...rest }): Aircraft => {
    const [side, ...others] = new Set(
      nations.filter(({ id }) => rest.nations.includes(id)).map((nation) => nation.side),
    );
    if (!side || others.length > 0) {
      throw new ContentMistake(
        file,
        `"${rest.id}" is not flown by exactly one side.`,
        'List nations of one side; give a captured machine its own entry.',
      );
    }
    return { ...rest, side, guns: { fixed, observer } };
  });
  refuseRepeats(
    file,
    'aircraft',
    aircraft.map(({ id }) => id),
  );
  return { nations, guns, aircraft };
}
