// One shot after another. The inputs hold the sheet and guns from before the shot on show, and any
// change after its dice are in starts the next, so damage once rolled is never rewritten.
import { formatFaces } from '../../engine/dice/faces.ts';
import { facesOf, roll } from '../../engine/dice/rolling.ts';
import { seededDice } from '../../engine/dice/seeded.ts';
import { downedBy } from '../../engine/dogfight/damage.ts';
import { rollShot } from '../../engine/dogfight/roll-shot.ts';
import type { DogfightRules } from '../../engine/dogfight/rules.ts';
import { hitsInWords } from '../dogfight/shot-words.ts';
import { type Act, type Game, type Moment, withInputs } from '../history.ts';
import type { Inputs } from '../inputs.ts';
import { nameOfRules, type Rulebook } from '../rulebook.ts';
import { formatGuns, READY_GUNS } from './gun-inputs.ts';
import { formatSheet, FRESH_SHEET } from './sheet-inputs.ts';
import { gunsAfter, shotOf } from './shot.ts';
import { type Key, spec, type State } from './spec.ts';

type Now = Moment<Key>;
type Book = Rulebook<DogfightRules>;
type Changes = Partial<Inputs<Key>>;
export type FightAct = Act<Key, DogfightRules>;

const begun = ({ seed, inputs }: Now): boolean => Boolean(seed || inputs.dice);

const shotNumber = ({ aside }: Now): number => Number(aside?.shot ?? 1);

/** The shot on show, under the rules that it was rolled by, and the records as it leaves them. */
export function fightOf(now: Now, book: Book) {
  const rules = book.named(now.under[0]);
  const state = spec.parse(now.inputs, rules);
  const shot = shotOf(rules, state, now.seed);
  const before = shot?.outcome ? shot.before : state.sheet;
  const guns =
    shot?.outcome && state.guns && gunsAfter(rules, state.guns, shot.attack, shot.outcome);
  return {
    rules,
    state,
    shot,
    before,
    sheet: shot?.outcome?.sheet ?? before,
    guns: guns ?? state.guns,
  };
}

/** The moment at which the next shot starts: this one, until its dice are all in. */
export function carried(now: Now, book: Book): Now {
  const { shot, sheet, guns } = fightOf(now, book);
  if (!shot?.outcome || !sheet || !guns) return now;
  const records = { ...formatSheet(sheet), ...formatGuns(guns), clearing: '', dice: '' };
  const aside = { ...now.aside, shot: String(shotNumber(now) + 1) };
  return { ...withInputs(now, records, ''), under: [], aside };
}

/** Changes the records, as the player would with a pencil. */
export const amend =
  (did: string, changes: Changes): FightAct =>
  (now, book) => ({ did, now: withInputs(carried(now, book), changes) });

export const nextShot: FightAct = (now, book) => {
  const { shot, sheet } = fightOf(now, book);
  const down = sheet && downedBy(sheet);
  if (down) return amend('the fresh target', FRESH_SHEET)(now, book);
  return shot?.outcome && amend('the move to the next shot', {})(now, book);
};

/** Each aircraft keeps its record while another takes its place, so that several can take turns. */
function exchange(now: Now, role: string, from: string, to: string, blank: Changes): Now {
  const [aside, inputs] = [{ ...now.aside }, { ...now.inputs }];
  for (const [key, fresh] of Object.entries(blank) as [Key, string][]) {
    aside[`${role} ${from} ${key}`] = inputs[key];
    inputs[key] = aside[`${role} ${to} ${key}`] ?? fresh;
  }
  return { ...now, inputs, aside };
}

const edit =
  (changes: Changes): FightAct =>
  (from, book) => {
    let now = carried(from, book);
    // A name that could not be read has no record, and mending it keeps the rest of its link.
    const { firer, target } = spec.parse(now.inputs, book.rules);
    if (target && changes.target)
      now = exchange(now, 'target', target.id, changes.target, FRESH_SHEET);
    if (firer && changes.firer) {
      const armed = book.rules.aircraft.find(({ id }) => id === changes.firer)?.guns.fixed.length;
      const blank = { ...READY_GUNS, bursts: '', station: armed ? 'fixed' : 'observer' };
      now = exchange(now, 'firer', firer.id, changes.firer, blank);
    }
    if (changes.station && changes.station !== now.inputs.station)
      now = withInputs(now, { bursts: '' });
    const [key, more] = Object.keys(changes);
    const what = more || key === 'along' ? 'aim' : key === 'station' ? 'guns' : key;
    const aircraft = book.rules.aircraft.find(({ id }) => id === (changes.firer ?? changes.target));
    const to = !more && (aircraft ? `the ${aircraft.name}` : changes.range);
    const did = `the change of ${what}${to ? ` to ${to}` : ''}`;
    return { did, partOf: key, joins: key, now: withInputs(now, changes) };
  };

/** Tells the shot on show from the others of its fight. */
export function shotInWords(now: Now, book: Book): string {
  const { shot } = fightOf(now, book);
  const result =
    shot?.outcome && ` (${hitsInWords(shot.outcome.hits.length)} on the ${shot.target.name})`;
  return `shot ${shotNumber(now)}${result ?? ''}`;
}

/** Any dice already entered count, and the seed gives the rest. */
export const rollTheShot =
  (seed: string): FightAct =>
  (from, book) => {
    const now = carried(from, book);
    const { rules, state, shot } = fightOf(now, book);
    if (!shot) return undefined;
    const [entered, fresh] = [[...(state.dice ?? [])], seededDice(seed)];
    const rest = () =>
      roll(rollShot(rules, shot.attack, shot.before), () => entered.shift() ?? fresh());
    const dice = entered.length > 0 ? formatFaces(facesOf(rest().throws)) : '';
    const fired = withInputs(now, { dice }, dice ? '' : seed);
    return { did: shotInWords(fired, book), threw: true, now: fired };
  };

function pin(now: Now, book: Book): Now {
  const name = nameOfRules(book.rules);
  if (now.under[0] === name || (now.under[0] && begun(now))) return now;
  // Other rules might read a die thrown to clear a jam in another way, so only its effect is kept.
  const guns = now.under[0] && now.inputs.clearing && fightOf(now, book).guns;
  return { ...withInputs(now, guns ? { ...formatGuns(guns), clearing: '' } : {}), under: [name] };
}

export const fight: Game<Key, State, DogfightRules> = {
  spec,
  edit,
  pin,
  unroll: (now, book) =>
    begun(now)
      ? { did: shotInWords(now, book), before: withInputs(now, { dice: '' }, '') }
      : undefined,
};
