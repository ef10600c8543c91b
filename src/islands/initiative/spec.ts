import { formatFaces } from '../../engine/dice/faces.ts';
import {
  type Aircraft,
  type BySide,
  bySide,
  type Entry,
  idOf,
  inPlay,
  type Side,
  SIDES,
} from '../../engine/initiative/aircraft.ts';
import { DIRECTIONS, type Ladder, NOVICES_FIRST } from '../../engine/initiative/order.ts';
import { QUALITIES } from '../../engine/initiative/ratings.ts';
import {
  formatLine,
  joinRoster,
  type Line,
  MOST_AIRCRAFT,
  parsePosition,
  parseRatings,
  splitRoster,
} from '../../engine/initiative/roster.ts';
import { type Edge, EDGES } from '../../engine/initiative/table.ts';
import { type Parsed, tidy, understood, unreadable } from '../../engine/parsed.ts';
import {
  inputReader,
  type Inputs,
  parseChoice,
  parseDice,
  type Problem,
  type ToolSpec,
} from '../ui/inputs.ts';
import type { Tool } from '../ui/tool.ts';
import { EDGE_NAMES, faultInWords } from './words.ts';

const defaults = {
  a: '',
  b: '',
  down: '',
  dice: '',
  winner: '',
  edge: '',
  rung: '',
  direction: '',
};
export type Key = keyof typeof defaults;

export interface State {
  readonly problems: readonly Problem<Key>[];
  /** Spelled out where they can be read, and otherwise as typed. */
  readonly lines: BySide<readonly Line[]>;
  readonly down: readonly string[];
  /** Those in play; unknown while any rating is unreadable. */
  readonly aircraft: readonly Aircraft[] | undefined;
  readonly dice: readonly number[] | undefined;
  readonly winner: Side | undefined;
  readonly edge: Edge | undefined;
  readonly ladder: Ladder | undefined;
}

export type InitiativeTool = Tool<Key, State>;

const optional =
  <Value>(parse: (text: string) => Parsed<Value, string>) =>
  (text: string): Parsed<Value | undefined, string> =>
    text ? parse(text) : understood(undefined);

function parseEdge(text: string): Parsed<Edge, string> {
  const named = EDGES.find((edge) => EDGE_NAMES[edge] === tidy(text).toLowerCase());
  return named ? understood(named) : parseChoice(text, EDGES);
}

function parseDown(text: string, lines: BySide<readonly Line[]>): Parsed<string[], string> {
  const listed = SIDES.flatMap((side) => lines[side].map((_, n) => idOf({ side, number: n + 1 })));
  const ids = tidy(text)
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  return ids.every((id) => listed.includes(id))
    ? understood(listed.filter((id) => ids.includes(id)))
    : unreadable('on the rosters, as in a1 or b2');
}

function readLine(side: Side, line: Line, number: number) {
  const [ratings, position] = [parseRatings(line), parsePosition(line)];
  const problems = [ratings, position].flatMap((part): Problem<Key>[] =>
    part.ok ? [] : [{ input: side, message: faultInWords({ side, number }, line, part.problem) }],
  );
  if (!ratings.ok) return { line, problems };
  const entry: Entry = { ...ratings.value, position: position.ok ? position.value : undefined };
  return { line: [...formatLine(entry), ...line.slice(2)], entry, problems };
}

function parse(inputs: Inputs<Key>): State {
  const { read, problems } = inputReader(inputs, defaults);
  const typed = bySide((side) => splitRoster(inputs[side]));
  const count = typed.a.length + typed.b.length;
  const crowded = count > MOST_AIRCRAFT;
  if (crowded) {
    const message = `The rosters list ${count} aircraft, and the most is ${MOST_AIRCRAFT}. Remove some.`;
    problems.push({ input: 'a', message });
  }
  const rows = bySide((side) =>
    crowded ? [] : typed[side].map((line, n) => readLine(side, line, n + 1)),
  );
  const everyRow = [...rows.a, ...rows.b];
  problems.push(...everyRow.flatMap((row) => row.problems));

  const down = read('down', 'Downed aircraft', (text) => parseDown(text, typed));
  const rosterOf = (side: Side): Entry[] =>
    rows[side].flatMap(({ entry }, n) =>
      entry ? [{ ...entry, down: down?.includes(idOf({ side, number: n + 1 })) }] : [],
    );
  const rung = read('rung', 'The quality that starts', (text) =>
    parseChoice(text || NOVICES_FIRST.rung, QUALITIES),
  );
  const direction = read('direction', 'The ladder’s direction', (text) =>
    parseChoice(text || NOVICES_FIRST.direction, DIRECTIONS),
  );
  return {
    problems,
    lines: crowded ? typed : bySide((side) => rows[side].map(({ line }) => line)),
    down: down ?? [],
    aircraft:
      down && !crowded && everyRow.every(({ entry }) => entry)
        ? inPlay(bySide(rosterOf))
        : undefined,
    dice: read('dice', 'The dice', parseDice),
    winner: read(
      'winner',
      'The winner',
      optional((text) => parseChoice(text, SIDES)),
    ),
    edge: read('edge', 'The edge', optional(parseEdge)),
    ladder: rung && direction && { rung, direction },
  };
}

function format(inputs: Inputs<Key>): Inputs<Key> {
  const { lines, down, dice = [], winner = '', edge = '', ladder = NOVICES_FIRST } = parse(inputs);
  return {
    ...bySide((side) => joinRoster(lines[side])),
    down: down.join(','),
    dice: formatFaces(dice),
    winner,
    edge,
    rung: inputs.rung && ladder.rung,
    direction: inputs.direction && ladder.direction,
  };
}

export const spec: ToolSpec<Key, State> = {
  id: 'initiative',
  defaults,
  example: {
    a: 'C:experienced:12:9,C:novice:22:16',
    b: 'D:experienced:34:16,E:experienced:28:28',
    // The sides need only the first two; with a die for each aircraft, all four are used.
    dice: '4352',
    edge: 'S',
  },
  parse,
  format,
};
