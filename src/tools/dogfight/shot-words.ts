import type { Attack, Factor } from '../../engine/dogfight/attack.ts';
import { type DamageSheet, downedBy, isGliding } from '../../engine/dogfight/damage.ts';
import type { Hit, ShotOutcome, ShotPurpose } from '../../engine/dogfight/roll-shot.ts';
import type { DamageRule } from '../../engine/dogfight/rules.ts';
import type { Aircraft, Burst, HitLocation, Station } from '../../engine/dogfight/tables.ts';
import { capitalised, counted, listed } from '../../words.ts';

/** `Vickers`, `left Spandau` or `observer’s Lewis`. */
export function gunName(aircraft: Aircraft, station: Station, gun: number): string {
  const names = aircraft.guns[station].map(({ name }) => name);
  const twin = names[0] === names[1] ? (gun === 0 ? 'left ' : 'right ') : '';
  return `${station === 'observer' ? 'observer’s ' : ''}${twin}${names[gun]}`;
}

/** `burst` is what the guns' bursts count as together. */
export function factorInWords(
  { factor, rule, ability = '' }: Factor,
  attack: Attack,
  burst: Burst,
): string {
  const mixed = `${listed(attack.bursts)} bursts count as ${burst}`;
  return {
    range: `Range ${attack.range}`,
    burst: capitalised(rule === 'mixed-bursts' ? mixed : `${burst} burst`),
    'two-guns': 'Two guns',
    observer: 'An observer firing',
    stability: `Stability ${attack.firer.stability}`,
    along: 'Along the body',
    ability,
  }[factor];
}

/** Completes "Roll for …". */
export function purposeInWords(
  purpose: ShotPurpose,
  crew?: Pick<Attack, 'firer' | 'station'>,
): string {
  switch (purpose.for) {
    case 'hits':
      return 'the number of hits';
    case 'location':
      return `where hit ${purpose.hit + 1} lands`;
    case 'crew':
      return `the ${purpose.who}’s wound`;
    case 'jam':
      return crew ? `a jam in the ${gunName(crew.firer, crew.station, purpose.gun)}` : 'a jam';
  }
}

/** A row of the location table. */
export function locationInWords({ part, boxes, also }: HitLocation): string {
  if (part === 'pilot') return 'Pilot hit';
  const extra = also === 'observer' ? 'any observer is hit' : also;
  return `${capitalised(part)} ${boxes}${extra ? `, and ${extra}` : ''}`;
}

export const fateInWords = ({ who, health }: NonNullable<Hit['crew']>): string =>
  `the ${who} is ${health === 'dead' ? 'killed' : 'wounded'}`;

/** What one hit did: `3 wing boxes`, or `2 engine boxes, and it catches fire`. */
export function hitInWords({ location: { part, boxes }, crew, started }: Hit): string {
  if (part === 'pilot') return crew ? fateInWords(crew) : 'the pilot is already dead';
  const name = part === 'wings' ? 'wing' : part;
  const lost = counted(boxes, `${name} box`, `${name} boxes`);
  if (crew) return `${lost}, and ${fateInWords(crew)}`;
  if (!started) return lost;
  return `${lost}, and it ${started === 'fire' ? 'catches fire' : 'starts to smoke'}`;
}

export const hitsInWords = (hits: number): string => (hits ? counted(hits, 'hit') : 'no hits');

/** Completes "The smoke …", by what is there after its roll. */
export const SMOKE_BECOMES = { none: 'clears', smoke: 'goes on', fire: 'turns to fire' };

/** Completes "The Albatros …", with the rule that says so. */
export function conditionOf(sheet: DamageSheet): { words: string; rule?: DamageRule } {
  const cause = downedBy(sheet);
  if (cause) {
    const how = cause === 'pilot' ? 'its pilot dead' : `no ${cause} left`;
    return { words: `goes down with ${how}`, rule: 'shot-down' };
  }
  const blaze = { none: '', smoke: ', smoking', fire: ', burning' }[sheet.blaze];
  if (isGliding(sheet))
    return { words: `glides with its engine stopped${blaze}`, rule: 'engine-stopped' };
  return { words: `flies on${blaze}`, rule: sheet.blaze === 'none' ? undefined : sheet.blaze };
}

/** A sentence about the guns that jammed; empty if none did. */
export function jamsInWords(
  { jammed }: Pick<ShotOutcome, 'jammed'>,
  { firer, station }: Attack,
): string {
  const guns = jammed.flatMap((did, gun) => (did ? [gunName(firer, station, gun)] : []));
  if (guns.length === 0) return '';
  return guns.length > 1 ? 'Both guns jam.' : `The ${guns[0]} jams.`;
}
