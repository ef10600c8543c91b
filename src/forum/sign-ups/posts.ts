import { nameKey } from '../../engine/referee/player-name.ts';
import type { Finder } from './known.ts';
import { isRule, type Line } from './lines.ts';
import { bareName, headingIn, labelIn, leadIn, playerIn } from './senders.ts';
import { FIRST, SECOND } from './vocabulary.ts';

/** What one person says: a forum post, a form, or a line of a list. */
export interface Post {
  player: string;
  /** How he is known: by a forum's heading, a form's label, a name above the text, or a list. */
  by: 'heading' | 'label' | 'name' | 'row' | 'nobody';
  unsure?: boolean;
  pilot?: string;
  readonly lines: Line[];
  readonly said: string[];
  /** Whether it names a nation or an aircraft. */
  chooses?: boolean;
}

const PROFILE = /^(location|from|country of residence|joined|posts|subject|re):/i;

/** Parts a thread or a list into posts, and finds whose each is. */
export function postsIn(lines: readonly Line[], find: Finder): Post[] {
  const posts: Post[] = [];
  let post: Post | undefined;
  let inSignature = false;

  function open(player: string, by: Post['by'], unsure = false): Post {
    posts.push((post = { player, by, unsure, lines: [], said: [] }));
    inSignature = false;
    return post;
  }
  function add(to: Post, line: Line, said = ''): void {
    to.lines.push(line);
    to.said.push(said);
    to.chooses ||= find(said).length > 0;
  }
  const rows = lines.map(({ text }) =>
    headingIn(text) || labelIn(text) || PROFILE.test(text) ? undefined : playerIn(text, find),
  );
  const isRow = (place: number) => find(rows[place]?.rest ?? '').length > 0;
  const filled = lines.flatMap(({ text }, place) => (text ? [place] : []));

  function form(line: Line, { of, rest }: { of: string; rest: string }): void {
    const lead = leadIn(rest, find);
    const { name, rest: said } = lead && find(lead.rest)[0] ? lead : { name: rest, rest: '' };
    // "Player 1: Germany, Albatros" is a line of a list.
    if (find(name)[0] && !bareName(name, find))
      return add(open(line.text.slice(0, -rest.length).replace(/\W+$/, ''), 'row'), line, rest);
    const named = post?.by === 'heading' || post?.by === 'label' || (of === 'pilot' && post?.player);
    if (post && of !== 'player' && named && !post.pilot && !(post.chooses && (said || of === 'either'))) {
      post.pilot = name;
      return add(post, line, said);
    }
    // A form may give its player after his pilot or his choice.
    const fits = post && (post.by === 'nobody' || (!post.chooses && !(post.by === 'name' && said)));
    const to = post && fits ? post : open(name, 'label');
    if (to.by === 'label' && to.player !== name) to.pilot = to.player;
    add(Object.assign(to, { player: name, by: 'label', unsure: false }), line, said);
  }

  function name(line: Line, player: string, afterGap: boolean, beforeText: boolean): void {
    if (post?.by === 'nobody' && post.chooses && !afterGap) {
      Object.assign(post, { player, unsure: true }).lines.push(line);
      post = undefined;
    } else if (post && nameKey(post.player) === nameKey(player)) add(post, line);
    else if (post?.by === 'name' && !post.chooses && !afterGap) {
      post.unsure = true;
      add(post, line);
    } else if (post && post.by !== 'name' && post.by !== 'nobody' && !post.chooses)
      add(post, line, line.text);
    else {
      const rival = post?.by === 'name' && !post.chooses && !beforeText;
      add(open(player, 'name', rival || (post?.by === 'heading' && !afterGap)), line);
    }
  }

  for (const [order, place] of filled.entries()) {
    const line = lines[place] as Line;
    const { text } = line;
    const afterGap = !lines[place - 1]?.text;
    if (afterGap) inSignature = false;
    if (afterGap && (post?.by === 'row' || post?.by === 'nobody')) post = undefined;
    const [heading, label, row] = [headingIn(text), labelIn(text), rows[place]];
    const bare = bareName(text, find);

    if (isRule(text)) {
      inSignature = Boolean(post?.chooses) && /^(--|_+)$/.test(text);
      post = undefined;
    } else if (heading) {
      const same = post && !post.chooses && nameKey(post.player) === nameKey(heading.name);
      // The heading of a quotation is not the start of a post.
      if (lines[place + 1]?.at !== line.at + 1 && !heading.rest && post?.by === 'heading' && !post.chooses) add(post, line);
      else add(Object.assign(post && same ? post : open(heading.name, 'heading'), { by: 'heading', unsure: false }), line, heading.rest);
    } else if (PROFILE.test(text)) post?.lines.push(line);
    else if (label) form(line, label);
    else if (bare && !inSignature) name(line, bare, afterGap, find(lines[place + 1]?.text ?? '').length > 0);
    else if (row && isRow(place) && !(row.loose && (inSignature || (post?.player && post.by !== 'row' && !line.listed)))) {
      const inList = line.listed || isRow(filled[order - 1] ?? -1) || isRow(filled[order + 1] ?? -1);
      const above = post && post.by !== 'row' && post.player && !inList ? post : undefined;
      const own = above && nameKey(above.player) === nameKey(row.name);
      // Under a name, "Splendid, Germany, Albatros" may be that player's or a list of one.
      if (above && (own || !above.chooses || !afterGap)) {
        above.unsure ||= !own;
        add(above, line, row.rest);
      } else add(open(row.name, 'row', row.loose && !inList), line, row.rest);
    } else if (inSignature) continue;
    else if (row && /^[^,;]*:/.test(text) && (!post || post.by === 'row')) add(open(row.name, 'row'), line, row.rest);
    else if (post?.by === 'row' && (FIRST.test(text) || SECOND.test(text) || !post.chooses)) add(post, line, text);
    else add(post && post.by !== 'row' && !(post.by === 'nobody' && line.listed) ? post : open('', 'nobody'), line, text);
  }
  return posts;
}
