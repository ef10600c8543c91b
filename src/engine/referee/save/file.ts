import * as v from 'valibot';
import { MOST_PLANES } from '../../dogfight/plane.ts';
import { FORUM_FORMATS } from '../../forum.ts';
import { type Parsed, understood, unreadable } from '../../parsed.ts';
import type { GameEvent } from '../events.ts';
import { apply } from '../fold.ts';
import type { Game } from '../game.ts';
import { tooBig } from '../limits.ts';
import { SIGN_UP_FIELDS } from '../sign-up.ts';
import { type Phase, SETTING_UP } from '../state.ts';
import { careerSchema, eventSchema } from './events-schema.ts';
import { each, tablesSchema, whole } from './tables-schema.ts';

const FORMAT = 'dicta-referee';
export const SAVE_VERSION = 1;

export type SaveFault =
  | { readonly cause: 'too-big' | 'foreign' | 'broken-off' }
  | { readonly cause: 'newer'; readonly version: number }
  | { readonly cause: 'damaged'; readonly at: string };

const envelope = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const signUp = v.object({
  ...each(SIGN_UP_FIELDS, v.string()).entries,
  fliesSecond: v.boolean(),
  career: careerSchema,
});

const setUp = v.object({
  title: v.string(),
  forum: v.picklist(FORUM_FORMATS),
  seed: v.string(),
  mission: whole(1, 9999),
  house: v.array(v.string()),
  signUps: v.pipe(v.array(signUp), v.maxLength(MOST_PLANES)),
  cursor: whole(0, Infinity),
  tables: tablesSchema,
});

const PHASES: Readonly<Record<GameEvent['type'], readonly Phase[]>> = {
  start: ['set-up'],
  quarry: ['orders'],
  rings: ['orders'],
  orders: ['orders'],
  letter: ['orders'],
  move: ['orders'],
  declare: ['combat'],
  fire: ['combat'],
  upkeep: ['combat', 'upkeep'],
  die: ['orders', 'combat', 'upkeep'],
  overrule: ['orders', 'combat', 'upkeep'],
};

export const formatSave = (game: Game): string =>
  JSON.stringify({ format: FORMAT, version: SAVE_VERSION, ...game });

export function parseSave(text: string): Parsed<Game, SaveFault> {
  if (tooBig(text.length)) return unreadable({ cause: 'too-big' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable({ cause: text.includes(FORMAT) ? 'broken-off' : 'foreign' });
  }

  const damaged = (at: string | null) => unreadable({ cause: 'damaged', at: at ?? '' });
  if (!v.is(envelope, json)) return unreadable({ cause: 'foreign' });
  const { version } = json;
  if (typeof version === 'number' && version > SAVE_VERSION)
    return unreadable({ cause: 'newer', version });
  if (version !== SAVE_VERSION) return damaged('version');

  const head = v.safeParse(setUp, json, { abortEarly: true });
  if (!head.success) return damaged(v.getDotPath(head.issues[0]));
  const { tables, signUps, cursor } = head.output;
  const steps = v.object({ events: v.array(eventSchema(tables, signUps.length)) });
  const body = v.safeParse(steps, json, { abortEarly: true });
  if (!body.success) return damaged(v.getDotPath(body.issues[0]));

  const { events } = body.output;
  if (cursor > events.length) return damaged('cursor');
  let state = SETTING_UP;
  for (const [place, event] of events.entries()) {
    if (!PHASES[event.type].includes(state.phase)) return damaged(`events.${place}`);
    state = apply(tables, state, event);
  }
  return understood({ ...head.output, events });
}
