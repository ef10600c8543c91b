import { type ChildNode, parse } from 'postcss';
import { SHEETS, sheetOfFile, sheetOfRule, SITE } from './plan.ts';

export interface Dealt {
  readonly name: string;
  readonly css: string;
  readonly selectors: readonly string[];
}

const MARK = /^#dicta-sheet-\d+-(.+)/;
const GROUPS = ['media', 'container', 'supports', 'layer'];
let marks = 0;

/** A rule, since the minifier drops comments, and like no other, or it would be merged. */
const mark = (name: string) => `#dicta-sheet-${++marks}-${name}{order:${marks}}`;

/** A file's styles, marked so that they can be found again once bundled. */
export const marked = (css: string, path: string): string =>
  `${mark(sheetOfFile(path))}\n${css}\n${mark(SITE)}`;

export const isMarked = (css: string): boolean => css.includes('#dicta-sheet-');

/** Deals a bundle's rules into the sheets, keeping their order within each. */
export function deal(bundle: string): Dealt[] {
  const { nodes } = parse(bundle);
  return SHEETS.map(({ name }) => {
    const selectors: string[] = [];
    let from = SITE;
    function share(node: ChildNode): string {
      if (node.type === 'atrule' && node.nodes && GROUPS.includes(node.name)) {
        const inner = node.nodes.map(share).join('');
        return inner && `@${node.name} ${node.params}{${inner}}`;
      }
      if (node.type === 'comment') return '';
      if (node.type !== 'rule')
        return from === name ? String(node) + ('nodes' in node && node.nodes ? '' : ';') : '';
      const next = MARK.exec(node.selector)?.[1];
      if (next) from = next;
      if (next || name !== (from === SITE ? sheetOfRule(node.selectors) : from)) return '';
      selectors.push(...node.selectors);
      return String(node);
    }
    return { name, css: nodes.map(share).join(''), selectors };
  }).filter(({ css }) => css);
}
