import * as v from 'valibot';
import { fromVersion1, version1 } from '../compat/saved-game-1.ts';
import { MOST_PLANES } from '../engine/dogfight/plane.ts';
import type { DogfightRules } from '../engine/dogfight/rules.ts';
import { type Parsed, understood, unreadable } from '../engine/parsed.ts';
import { apply } from '../engine/referee/fold.ts';
import { FORUM_FORMATS, type Game } from '../engine/referee/game.ts';
import { SIGN_UP_FIELDS } from '../engine/referee/sign-up.ts';
import { SETTING_UP } from '../engine/referee/state.ts';
import { mayHappen } from '../engine/referee/turn.ts';
import { STANDARD } from '../engine/ruleset.ts';
import { dogfightSchema } from '../settings/dogfight.ts';
import { wholeNumber } from '../settings/kinds.ts';
import { tablesOf } from '../settings/limits.ts';
import { careerSchema, eventSchema } from './events-schema.ts';
import { gameRules } from './game-rules.ts';
import { tooBig } from './limits.ts';

const FORMAT = 'dicta-referee';
export const SAVE_VERSION = 2;

export type SaveFault =
  | { readonly cause: 'too-big' | 'foreign' | 'broken-off' }
  | { readonly cause: 'newer'; readonly version: number }
  | { readonly cause: 'damaged'; readonly at: string };

/** Far more than a game has settings. */
const MOST_CHANGES = 2000;

const envelope = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const signUp = v.object({
  ...v.entriesFromList(SIGN_UP_FIELDS, v.string()),
  fliesSecond: v.boolean(),
  career: careerSchema,
});

const setUp = v.object({
  title: v.string(),
  forum: v.picklist(FORUM_FORMATS),
  seed: v.string(),
  mission: wholeNumber(1, 9999),

  signUps: v.pipe(v.array(signUp), v.maxLength(MOST_PLANES)),
  cursor: wholeNumber(0, Infinity),
  pasted: v.optional(
    v.object({
      text: v.string(),
      taken: v.array(
        v.object({ event: wholeNumber(0, Infinity), before: v.string(), after: v.string() }),
      ),
    }),
    () => ({ text: '', taken: [] }),
  ),
  tables: dogfightSchema,
  changes: v.pipe(
    v.array(
      v.object({
        key: v.string(),
        value: v.unknown(),
        by: v.optional(v.object({ id: v.string(), title: v.string() })),
      }),
    ),
    v.maxLength(MOST_CHANGES),
  ),
});

export const formatSave = ({ rules, standard, ...game }: Game): string =>
  JSON.stringify({
    format: FORMAT,
    version: SAVE_VERSION,
    ...game,
    tables: tablesOf(standard),
    changes: rules.changes.map(({ key, value, by }) => ({ key, value, by })),
  });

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
  if (version !== 1 && version !== SAVE_VERSION) return damaged('version');
  const old = version === 1 ? v.safeParse(version1, json, { abortEarly: true }) : undefined;
  if (old && !old.success) return damaged(v.getDotPath(old.issues[0]));

  const head = v.safeParse(setUp, old ? fromVersion1(old.output) : json, { abortEarly: true });
  if (!head.success) return damaged(v.getDotPath(head.issues[0]));
  const { tables, changes, ...game } = head.output;
  const { signUps, cursor } = game;
  const standard: DogfightRules = { ...tables, game: 'dogfight', changes: [], chosen: STANDARD };
  const rules = gameRules(standard, changes);
  if (rules.changes.length < changes.length) return damaged('changes');
  const steps = v.object({ events: v.array(eventSchema(rules, signUps.length)) });
  const body = v.safeParse(steps, json, { abortEarly: true });
  if (!body.success) return damaged(v.getDotPath(body.issues[0]));

  const { events } = body.output;
  if (cursor > events.length) return damaged('cursor');
  let state = SETTING_UP;
  for (const [place, event] of events.entries()) {
    if (!mayHappen(state, event.type)) return damaged(`events.${place}`);
    state = apply(rules, state, event);
  }
  return understood({ ...game, standard, rules, events });
}
