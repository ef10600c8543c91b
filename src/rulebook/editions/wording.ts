import { diffArrays } from 'diff';
import { HTMLElement, type Node, parse } from 'node-html-parser';

/** What is not the standard wording: other rules' words, pictures, controls and cited numbers. */
const UNREAD = [
  '[data-when], [hidden], .unseen, .screen-only, .calculator, .ref small',
  'figure, .chart, .move-chart, svg, script, style, button',
].join();

const BLOCK = /^(P|DIV|UL|OL|LI|DL|DT|DD|H\d|TABLE|CAPTION|TR|BLOCKQUOTE|BR)$/;

function textOf(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.text.replace(/\s+/g, ' ');
  const text = node.childNodes.map(textOf).join('');
  if (node.classList.contains('mark')) return ` [${text.trim()}] `;
  if (/^T[DH]$/.test(node.tagName)) return `${text.replaceAll('\n', ' ')} | `;
  return BLOCK.test(node.tagName) ? `\n${text}\n` : text;
}

/** Some HTML as it reads under the standard rules: a paragraph, list entry or table row a line. */
export function linesOf(html: string): string[] {
  const root = parse(html);
  for (const extra of root.querySelectorAll(UNREAD)) extra.remove();
  return textOf(root)
    .split('\n')
    .map((line) =>
      line
        .replace(/ +/g, ' ')
        .replace(/ (?=[.,;:](\s|$))|\| $/g, '')
        .trim(),
    )
    .filter(Boolean);
}

const straight = (text: string) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Where lines and cells break, and how quotes curl, is no part of the wording. */
export const readAlike = (a: string, b: string): boolean => {
  const [ours, theirs] = [a, b].map((text) =>
    straight(text)
      .replace(/[\s|]+/g, ' ')
      .trim(),
  );
  return ours === theirs;
};

export interface Run {
  readonly text: string;
  readonly is: 'kept' | 'removed' | 'added';
}

/** Each word or sign with the space before it. A number such as D3.9 or 2.5 is one word. */
const wordsIn = (text: string) => text.match(/\s*(?:[\p{L}\d]+(?:['’.][\p{L}\d]+)*|\S)/gu) ?? [];

/** Two wordings as one. A lone word kept between two changes goes with them, which reads better. */
export function differences(before: string, after: string): Run[] {
  const [old, fresh] = [wordsIn(before), wordsIn(after)];
  const parts = diffArrays(old, fresh, {
    comparator: (a, b) => straight(a.trim()) === straight(b.trim()),
  });
  const runs: Run[] = [];
  let [removed, added] = ['', ''];
  function flush(): void {
    if (removed) runs.push({ text: removed, is: 'removed' });
    if (added) runs.push({ text: added, is: 'added' });
    [removed, added] = ['', ''];
  }
  for (const [place, part] of parts.entries()) {
    const text = part.value.join('');
    const stranded =
      part.count === 1 && place > 0 && place < parts.length - 1 && !/[\n|]/.test(text);
    if (part.removed) removed += text;
    else if (part.added) added += text;
    else if (stranded) [removed, added] = [removed + text, added + text];
    else {
      flush();
      runs.push({ text, is: 'kept' });
    }
  }
  flush();
  return runs;
}
