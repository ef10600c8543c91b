import type { Entry } from './catalogue.ts';
import type { Match } from './matches.ts';

export const K = { title: 3, name: 1.5, sat: 1.2, len: 0.5, fit: 1, other: 0.85, near: 0.25, cover: 1, own: 0.5, q: 0.9, page: 0.7, house: 0.6, fitPow: 1.5 };

/** A term as found in one entry. */
interface Find {
  readonly weight: number;
  readonly faint: boolean;
  readonly spots: ReadonlyMap<number, number>;
}

const sum = (figures: readonly number[]) => figures.reduce((a, b) => a + b, 0);
const worthIn = ({ spots }: Find, from: number, to: number) =>
  [...spots].filter(([spot]) => spot >= from && spot < to).map(([, worth]) => worth);
const most = (figures: readonly number[]) => Math.max(0, ...figures);

function frequency(entry: Entry, finds: readonly Find[], usualLength: number): number {
  const title = entry.names[0]?.[0] ?? 0;
  const names = sum(entry.names.map(([words]) => words));
  const dilution = 1 - K.len + (K.len * entry.length) / usualLength;
  return sum(
    finds.map((find) => {
      const count =
        K.title * most(worthIn(find, 0, title)) +
        K.name * Math.sqrt(sum(worthIn(find, title, names))) +
        sum(worthIn(find, names, Infinity)) / dilution;
      return (find.weight * most([...find.spots.values()]) * count) / (count + K.sat);
    }),
  );
}

function fits(entry: Entry, finds: readonly Find[]): number[] {
  let start = 0;
  return entry.names.map(([words, telling]) => {
    const [from, to] = [start, (start += words)];
    const met = new Set(finds.flatMap(({ spots }) => [...spots.keys()].filter((spot) => spot >= from && spot < to)));
    const asked = sum(finds.map((find) => find.weight * most(worthIn(find, from, to))));
    return asked * Math.min(1, met.size / telling) ** K.fitPow;
  });
}

function nearness(finds: readonly Find[]): number {
  return sum(
    finds.map((find, n) => {
      const next = finds[n + 1];
      const near = next && [...find.spots.keys()].some((spot) => [1, 2, 3].some((gap) => next.spots.has(spot + gap)));
      return near ? Math.min(find.weight, next.weight) : 0;
    }),
  );
}

const isLaw = ({ kind }: Entry) => kind === 'Rule' || kind === 'Question';

function standing(entry: Entry, house: readonly string[]): number {
  if (entry.house) return house.includes(entry.house) ? K.q : K.house;
  if (entry.replacedBy?.some((id) => house.includes(id))) return K.house;
  return entry.kind === 'Rule' ? 1 : entry.kind === 'Question' ? K.q : K.page;
}

export function rank(entries: readonly Entry[], matches: readonly Match[], book: string, house: readonly string[]): number[] {
  const rarity = (holders: number) => Math.log(1 + entries.length / (holders + 1));
  const weighed = matches.filter(({found}) => found.size > 0).map(({ term, found, asTyped }) => ({
    found,
    faint: term.faint,
    weight: term.weight * rarity(asTyped ? found.size ** (1 - K.own) * asTyped ** K.own : found.size),
  }));
  const whole = sum(weighed.map(({ weight }) => weight));
  const usualLength = sum(entries.filter(isLaw).map(({ length }) => length)) / entries.filter(isLaw).length;

  const scored = entries.flatMap((entry, place) => {
    const finds = weighed.flatMap(({ found, faint, weight }) => {
      const spots = found.get(place);
      return spots ? [{ weight: weight / whole, faint, spots }] : [];
    });
    if (finds.every(({ faint }) => faint) || (book && !entry.books.includes(book))) return [];
    const covered = sum(finds.map(({ weight }) => weight));
    const [titleFit = 0, ...otherFits] = fits(entry, finds);
    const fit = Math.max(titleFit, K.other * most(otherFits));
    const score = (frequency(entry, finds, usualLength) + K.fit * fit + K.near * nearness(finds)) * covered ** K.cover * standing(entry, house);
    return [{ place, entry, score, covered, titleFit }];
  });
  const best = most(scored.map(({ score }) => score));
  const last = ({ entry, titleFit }: (typeof scored)[number]) => Number(entry.kind === 'Essay' && titleFit < 0.5);
  return scored
    .filter(({ score, covered }) => covered > 0.99 || score > best * 0.2)
    .sort((a, b) => last(a) - last(b) || b.score - a.score)
    .map(({ place }) => place);
}
