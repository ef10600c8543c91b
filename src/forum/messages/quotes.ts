// Parts what a sender wrote from what he quoted.
import { tidy } from '../../engine/parsed.ts';

export interface Parted {
  own: string;
  quoted: string;
  /** A quotation near it has no clear end, so it may be quoted too. */
  unsure: boolean;
}

export interface Landmarks {
  /** A line to leave as it is, though a name in it looks like markup. */
  readonly isVerbatim: (line: string) => boolean;
  readonly isHeading: (line: string) => boolean;
  /** No quotation runs past it. */
  readonly isBarrier: (line: string) => boolean;
}

const TAG = /(\[\/?q(?:uote)?(?:[= ][^\]]{0,200})?\]|<\/?blockquote[^>]{0,200}>)/i;
const MARKED = /^(>|&gt;)/;
const OLDER_MAIL = /^[-_ ]{0,40}(original|forwarded|begin forwarded) message\b|^_{10,}$/i;
const ATTRIBUTION = /^on .{0,200}\d.{0,200}wrote:$/i;

// The desk's own sentences, whatever markup or bullet is round them.
const DESK = new RegExp(
  [
    /, mission \d+\W{0,4}(b\])?$/,
    /^turn \d+ of \d+: (orders|combat|upkeep)\. /,
    / flies \w+ (\([a-z’ ]{1,30}\) )?(to \d{4} facing \w+|off the map, [a-z ]+)\.$/,
    /\d{4},? (facing )?[nsew]{1,2},? after \d+[lsr]\d([;.]|$)/,
    /^you may fly .* unless i hear from you, /,
    /^you are tailing .* his letter is /,
    /^i need codes, in private, from /,
    /^i have no order from you yet\./,
    /^name your target and a burst for each gun, /,
    /the map, the dice and your planning board/,
    /^(key|fingerprint) of turn \d+: /,
    /: attack value [+−\d]/,
    / \(range \d+(, along the body)?; /,
    /^turn \d+: (movement|combat|upkeep)$/,
    / \(range \d+\)\. it /,
    / will fire at .*, at range \d+\.$/,
    / to each roll, .* to destroy it\.$/,
    /: the observer does not fire this turn\.$/,
    /^over a target, write what you do, /,
    / may jettison (his|their) bombs, by writing /,
    / drops \d loads? on .* he rolls \(/,
    / (the plate has still to get home|they fall wide of everything)\.$/,
    /\. (so far: \d+ of \d+|they have done it)\.$/,
    /: \d{4}( facing [nsew]{1,2})?; (\d+\/\d+ boxes|destroyed|no plate home yet|plate brought home)\.$/,
    /, before mission \d+: (xp|victories) from \d+ to /,
    // A reason in a reply ends with its rule.
    /\. (\[url=[^\]]{1,300}\]|\[)?(rule )?[a-z]\d+\.\d+(\[\/url\]|\]\(\S{1,300}\)|: \S{1,300})?$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

export const isDesks = (line: string): boolean =>
  DESK.test(line.replace(/^(\[\*\]|[-•*] )/, '').replaceAll('\\', ''));

function quoteAll(line: Parted): void {
  line.quoted = `${line.quoted} ${line.own}`.trim();
  line.own = '';
}

/** `[quote]` tags, nested or not. One that is never closed quotes its paragraph, and casts doubt on the rest. */
function tagged(lines: readonly string[], { isVerbatim, isBarrier }: Landmarks): Parted[] {
  const parted: Parted[] = [];
  let [depth, opened, closed] = [0, 0, 0];
  function leftOpen(): void {
    const gap = lines.findIndex((line, place) => place > opened && !line);
    if (depth > 0 && gap > 0)
      for (let place = gap; place < parted.length; place++)
        parted[place] = { own: lines[place] ?? '', quoted: '', unsure: true };
    depth = 0;
  }
  for (const [place, text] of lines.entries()) {
    if (depth > 0 && isBarrier(text)) leftOpen();
    const line = { own: '', quoted: '', unsure: false };
    parted.push(line);
    for (const [index, piece] of (isVerbatim(text) ? [text] : text.split(TAG)).entries()) {
      const isTag = index % 2 === 1;
      if (isTag && piece[1] !== '/' && depth++ === 0) opened = place;
      line[depth > 0 ? 'quoted' : 'own'] += piece;
      if (!isTag || piece[1] !== '/') continue;
      if (depth > 0) depth--;
      else for (const earlier of parted.slice(closed)) earlier.unsure = true;
      closed = place;
    }
  }
  leftOpen();
  return parted;
}

export function partQuotes(raw: readonly string[], landmarks: Landmarks): Parted[] {
  const parted = tagged(raw.map(tidy), landmarks);
  const filled = parted.filter(({ own }) => own.trim());
  let said: number | undefined;
  /** In an older mail, which has no end mark: how many headings may still be its own. */
  let older: number | undefined;
  let unsure = false;

  for (const [place, line] of filled.entries()) {
    const text = (line.own = line.own.trim());
    if (landmarks.isBarrier(text)) [said, older, unsure] = [undefined, undefined, false];
    if (landmarks.isHeading(text)) {
      said = undefined;
      if (older !== undefined && older-- === 0) [older, unsure] = [undefined, true];
    }
    line.unsure ||= unsure;

    if (landmarks.isVerbatim(text)) {
      if (older !== undefined) quoteAll(line);
    } else if (ATTRIBUTION.test(text) || text.startsWith('>>> ')) {
      if (!MARKED.test(filled[place + 1]?.own.trim() ?? '')) older = 0;
      quoteAll(line);
    } else if (OLDER_MAIL.test(text)) {
      older = 1;
      quoteAll(line);
    } else if (older !== undefined || MARKED.test(text)) quoteAll(line);
    else if (/ said:$/i.test(text)) said = place;
    else if (said !== undefined && /^click to (expand|shrink)\W*$/i.test(text)) {
      filled.slice(said, place + 1).forEach(quoteAll);
      said = undefined;
    }
  }
  return parted;
}
