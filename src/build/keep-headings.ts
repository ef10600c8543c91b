import type { Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';

type Block = MdxJsxFlowElement['children'][number];

/**
 * Puts each heading in a box with what follows it. Firefox ignores `break-after: avoid`, and would
 * leave a heading at the foot of a page or column, but it does keep a box whole.
 */
export function remarkKeepHeadings() {
  return (tree: Root): void => {
    // From the end, so that a heading takes in the box of a subheading beneath it.
    for (let n = tree.children.length - 2; n >= 0; n--) {
      const pair = tree.children.slice(n, n + 2);
      if (pair[0]?.type !== 'heading' || pair[1]?.type === 'mdxjsEsm') continue;
      tree.children.splice(n, 2, {
        type: 'mdxJsxFlowElement',
        name: 'div',
        attributes: [{ type: 'mdxJsxAttribute', name: 'class', value: 'kept-together' }],
        children: pair as Block[],
      });
    }
  };
}
