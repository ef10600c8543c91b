import { tidy } from '../../engine/parsed.ts';

export interface Line {
  /** Its place in the pasted text, from 0. */
  readonly at: number;
  readonly raw: string;
  /** Without markup, a bullet or a number. */
  readonly text: string;
  readonly listed: boolean;
  readonly quoted: boolean;
}

const QUOTE = /\[(\/?)quote(?:[= ]"?([^\],;"]{0,60})[^\]]{0,200})?\]/gi;
const TAGS =
  /\[\/?(?:[biu*]|color|size|font|url|list|li|[ou]l|code|center|table|user)(?:=[^\]]{0,200})?\]|<\/?(?:[biup]|em|strong|li|[ou]l|br ?\/?)>|\*\*|`/gi;
const STRUCK = /[[<]\/?(?:s|strike|del)[\]>]/gi;
const EMPHASIS = /(?<![\p{L}\p{N}_])(\*|__?)(\p{L}[^*_]{0,60})\1(?![\p{L}\p{N}_])/gu;
const BULLET =
  /^(?:[-*+•·▪◦●‣–—]+ |[•·▪◦●‣]|#{1,6} |[#(]?\d{1,3}(?:[.)]+(?!\d)|:(?= ))|#\d{1,3} |[a-z]\) ) */u;
const SMILEY = /(?<= ):(?:-?[)D]|[a-z_]{2,20}:)|(?<= );-?\)/g;

/** Keeps tabs, which part cells, and turns a run of spaces into one. */
const spaced = (text: string): string => tidy(text).replace(/[^\S\t]{2,}/g, '\t');

function cleaned(raw: string): Pick<Line, 'text' | 'listed'> {
  const untagged = raw
    .replace(STRUCK, '~~')
    .replace(/\[\/t[dh]\]/gi, '\t')
    .replace(/\[\/?t[rdh]\]/gi, '');
  const bare = tidy(untagged.replace(TAGS, '').replace(EMPHASIS, '$2').replace(SMILEY, ''));
  // A player may be called `<b>`.
  const kept = /^[,;]/.test(bare) && /^[[<]/.test(raw) ? raw : bare;
  const text = spaced(kept.replace(BULLET, ''));
  return { text, listed: BULLET.test(kept) || /\[\*\]|<li>/i.test(raw) };
}

/** A line that holds both a quotation and a reply comes out in parts, with one `at`. */
export function linesOf(raws: readonly string[]): Line[] {
  let depth = 0;
  const lines = raws.flatMap((raw, at) => {
    const parts: Line[] = [];
    const add = (text: string) =>
      parts.push({
        at,
        raw,
        ...cleaned(text.replace(/^\s*>[>\s]*/, '')),
        quoted: depth > 0 || /^\s*>/.test(text),
      });
    let reached = 0;
    for (const { 0: tag, 1: closes, 2: author, index } of raw.matchAll(QUOTE)) {
      if (index > reached) add(raw.slice(reached, index));
      depth = Math.max(0, depth + (closes ? -1 : 1));
      if (author) add(`${author.replace(/ \w+=.*/, '')} wrote:`);
      reached = index + tag.length;
    }
    if (reached < raw.length || !raw) add(raw.slice(reached));
    return parts;
  });
  // A quotation copied from a XenForo page runs from "Hans said:" to "Click to expand".
  let start: number | undefined;
  for (const [place, { text }] of lines.entries()) {
    if (text.endsWith(' said:')) start = place;
    if (start === undefined || !/^click to expand/i.test(text)) continue;
    for (; start <= place; start++) lines[start] = { ...(lines[start] as Line), quoted: true };
    start = undefined;
  }
  return lines;
}

/** A line drawn across the page. Nothing above it says whose the text below is. */
export const isRule = (text: string): boolean => /^[-_=~*]{2,}$/.test(text);
