import type { Pilot } from '../engine/referee/pilot.ts';
import { plain } from '../engine/referee/player-name.ts';
import { type Mention, mentionFinder } from './mentions.ts';

/** What one line says, or part of one if it holds several orders. */
export interface Message {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** One pilot if it is clear whose it is; otherwise all that it could be. */
  readonly from: readonly Pilot[];
  /** None in chatter. */
  readonly codes: readonly string[];
}

const TAGS = /\[\/?[a-z*]{1,10}(?:=[^\]]{0,200})?\]|<\/?[a-z]{1,10}>|https?:\/\/\S+/g;
// A number and a letter of the chart, or anything else shaped like a code, so that it gets a reply.
const CODE =
  /(?<![\p{L}\d]|\d[:'’])(?:\d{1,3}[ .-]{0,3}[lsrd](?:[ .-]{0,3}\d(?![\d:]|[a-z]\d))?|\d{1,2}[a-z|]\d)(?![\p{L}\d])/gu;
const BARE_NUMBER = /^[^\p{L}\d]*(\d{1,4})(?![\p{L}\d]|[:/.-]\d)/u;
const LABEL_END = /^[\s*_]*[:=>\p{Pd}→]/u;
const LETTER = /\p{L}/u;
// What forums and chat programs put above a message, beside the sender's name.
const HEADING_WORDS =
  /\b(from|by|quote|wrote|writes|said|says|here|on|at|today|yesterday|[ap]m)\b/g;
const ANY_HEADING = /^from\b|\bwrote\b|\d:\d\d|:$/;
const ORDER_WORDS = /\b(my|orders?|move|code|turn \d+)\b/g;
export const LINE_BREAK = /\r\n?|[\n\u2028]/;
const LONGEST_LINE = 5000;

const blank = (text: string): string => ' '.repeat(text.length);

const distinct = (mentions: readonly Mention[]): Pilot[] => [
  ...new Set(mentions.flatMap(({ pilots }) => pilots)),
];

/** Where the names are in a line, and the line with its names and markup blanked out. */
function scan(line: string, find: (text: string) => Mention[]) {
  const text = plain(line).replace(/\[quote=([^\];]{0,80})[^\]]{0,80}\]/g, '$1: ');
  const tags = [...text.matchAll(TAGS)].map(({ index, 0: tag }) => ({
    from: index,
    to: index + tag.length,
  }));
  // A player may be called `<b>`, but only at the head of a line.
  const inTag = ({ from, to }: Mention) =>
    tags.some(
      (tag) =>
        tag.from <= from && to <= tag.to && (tag.to > to || LETTER.test(text.slice(0, from))),
    );
  // "Red 3: 8L1" is not from a player called Red.
  const cutShort = ({ to }: Mention) => /^ \d+(:| +\d| -)/.test(text.slice(to));
  const mentions = find(text).filter((mention) => !inTag(mention) && !cutShort(mention));
  const rest = mentions
    .reduce(
      (left, { from, to }) => left.slice(0, from) + blank(left.slice(from, to)) + left.slice(to),
      text,
    )
    .replace(TAGS, blank);
  return { mentions, rest };
}

/** Parts a line into each sender's codes. A name met in passing does not take over the line. */
function ordersIn({ mentions, rest }: ReturnType<typeof scan>, heading: readonly Pilot[]) {
  const wordless = (from: number, to: number) => !LETTER.test(rest.slice(from, to));

  function unsigned(named: readonly Mention[], code: number): readonly Pilot[] {
    const lead = rest.slice(0, code).replace(ORDER_WORDS, '');
    if (/\p{L}[\s\d*_]*[:\p{Pd}]\s|\p{L}\s*\d+\s*$|@\p{L}/u.test(lead)) return [];
    if (heading.length > 0) return heading;
    return distinct(wordless(0, code) ? mentions : named);
  }

  const orders: { from: readonly Pilot[]; codes: string[] }[] = [];
  let reached = 0;
  for (const { index, 0: code } of rest.matchAll(CODE)) {
    const named = mentions.filter(({ from }) => from >= reached && from < index);
    const label = named.find(({ to }) => LABEL_END.test(rest.slice(to)));
    const signed = named.some(({ from, to }) => wordless(0, from) || wordless(to, index));
    const current = orders.at(-1);
    if (label || signed) orders.push({ from: distinct(label ? [label] : named), codes: [code] });
    else if (current) current.codes.push(code);
    else orders.push({ from: unsigned(named, index), codes: [code] });
    reached = index;
  }

  // "Red 2: 811" is an attempt at an order, and deserves a reply.
  const number = BARE_NUMBER.exec(rest)?.[1];
  const sender = mentions.slice(0, 1).filter(({ from }) => number && from < rest.indexOf(number));
  return orders.length === 0 && number && sender[0]
    ? [{ from: distinct(sender), codes: [number] }]
    : orders;
}

/** Accounts for every line that is not blank. A code with no name goes by the heading above it. */
export function readMessages(pilots: readonly Pilot[], pasted: string): Message[] {
  const find = mentionFinder(pilots);
  let heading: Pilot[] = [];
  return pasted.split(LINE_BREAK).flatMap((raw, place): Message[] => {
    const where = { line: place + 1, text: raw.trim() };
    if (!where.text) return [];
    const scanned = scan(raw.length > LONGEST_LINE ? '' : raw, find);
    const orders = ordersIn(scanned, heading);
    const { mentions, rest } = scanned;
    if (orders.length > 0 || ANY_HEADING.test(rest)) heading = [];
    if (orders.length === 0 && mentions.length > 0 && !LETTER.test(rest.replace(HEADING_WORDS, '')))
      heading = distinct(mentions);
    if (orders.length === 0) return [{ ...where, from: [], codes: [] }];
    return orders.map(({ from, codes }) => ({
      ...where,
      from,
      codes: codes.map((code) => code.toUpperCase()),
    }));
  });
}
