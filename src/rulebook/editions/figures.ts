import { cellNamed } from '../../data/club/table.ts';
import type { ClubRules } from '../../engine/dice/club.ts';
import { manoeuvreId } from '../../engine/dogfight/manoeuvre.ts';
import type { Manoeuvre } from '../../engine/dogfight/tables.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { hyphenated, type Setting } from '../../settings/catalogue.ts';
import type { HouseChanges } from '../../settings/resolve.ts';
import { told } from '../../settings/words.ts';
import { describeMove, kindInWords } from '../../tools/dogfight/move-words.ts';
import { capitalised } from '../../words.ts';

export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly value: string;
  /** The rule that states it. */
  readonly rule?: string;
}

/** Book-keeping, and words that decide nothing in play. */
const UNTOLD = ['game', 'changes', 'chosen', 'settings', 'summary', 'id', 'name', 'title', 'rule'];

const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const spaced = (name: string) => hyphenated(name).replaceAll('-', ' ');

/** "dogfight.sheets.racer" as "Sheets, racer". */
export const keyInWords = (key: string): string =>
  capitalised(key.split('.').slice(1).map(spaced).join(', '));

const isManoeuvre = (value: object): value is Manoeuvre => 'steps' in value && 'letter' in value;

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(Array.isArray(value[0]) ? '; ' : ', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String((isGroup(value) ? Reflect.get(value, 'name') : value) ?? '');
}

/** What no setting holds, such as a sheet's codes. A row is known by its id where it has one. */
function otherFigures(rules: Ruleset, settings: readonly Setting[]): Figure[] {
  const held = new Set(settings.map(({ key, path }) => [key.split('.')[0], ...path].join('.')));

  function walk(value: unknown, path: string, key: string, names: string[]): Figure[] {
    const figure = (words: string) =>
      words ? [{ key, label: capitalised(names.join(', ')), value: words }] : [];
    if (held.has(path)) return [];
    if (isGroup(value) && isManoeuvre(value)) {
      const kind = kindInWords(value);
      return figure(`Speed ${value.speed}${kind ? `, ${kind}` : ''}. ${describeMove(value)}`);
    }
    if (isGroup(value)) {
      const own = Reflect.get(value, 'name') ?? Reflect.get(value, 'title');
      return Object.entries(value).flatMap(([name, part]) =>
        // A list of other names is only for search.
        UNTOLD.includes(name) || (name === 'also' && Array.isArray(part))
          ? []
          : walk(part, `${path}.${name}`, `${key}.${hyphenated(name)}`, [
              ...(own ? [own] : names),
              spaced(name),
            ]),
      );
    }
    // An aircraft's guns read better as a list than as rows.
    if (!Array.isArray(value) || !value.some((row) => isGroup(row) && !('type' in row)))
      return figure(inWords(value));
    return value.flatMap((row, place) => {
      const code = isManoeuvre(row) ? manoeuvreId(row) : undefined;
      const id = code ?? row.id ?? row.roll ?? place + 1;
      return walk(row, `${path}.${place}`, `${key}.${id}`, [...names, code ?? `row ${id}`]);
    });
  }
  return walk(rules, rules.game, rules.game, []);
}

const isClub = (rules: Ruleset): rules is ClubRules => rules.game === 'club';

/** The words in a club's tables, cell by cell. Their numbers are settings. */
const clubWords = ({ tables }: ClubRules): Figure[] =>
  Object.entries(tables).flatMap(([id, table]) => {
    const cells = table.cells.flatMap((row, r) =>
      row.map((value, c) => ({ ...cellNamed(table, r, c), value })),
    );
    return [...cells, { key: 'note', label: 'note', value: table.note }].flatMap(
      ({ key, label, value }) =>
        value && typeof value === 'string'
          ? { key: `${id}.${key}`, label: `${table.title}, ${label}`, value, rule: table.rule }
          : [],
    );
  });

/** Every value in the standard tables, and every one that a house rule sets. */
export function figuresOf(
  games: readonly Ruleset[],
  settings: readonly Setting[],
  houseRules: readonly HouseChanges[],
): Figure[] {
  const own = settings.map((setting) => ({
    key: setting.key,
    ...told(setting, setting.standard),
    rule: setting.rules[0],
  }));
  const set = houseRules.flatMap(({ id, changes }) =>
    changes.flatMap(({ key, value, by }) =>
      settings
        .filter((setting) => setting.key === key)
        .map((setting) => {
          const figure = told(setting, value);
          return {
            key: `house-rules.${id}.${key}`,
            label: `${figure.label}, under ${by?.title ?? id}`,
            value: figure.value,
            rule: setting.rules[0],
          };
        }),
    ),
  );
  const others = games.flatMap((rules) =>
    isClub(rules) ? clubWords(rules) : otherFigures(rules, settings),
  );
  return [...own, ...others, ...set];
}
