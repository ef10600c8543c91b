import type { Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { visit } from 'unist-util-visit';

/** A component used in an MDX file, with its plain attributes. */
export interface Tag {
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string | true>>;
  /** The rule that it stands in or follows. */
  readonly rule?: string;
}

/** These stand beneath a rule, and are told which. */
const BENEATH_A_RULE = ['Question', 'Example'];

function attributesOf(node: MdxJsxFlowElement | MdxJsxTextElement): Tag['attributes'] {
  const entries = node.attributes.flatMap((attribute): [string, string | true][] => {
    if (attribute.type !== 'mdxJsxAttribute') return [];
    const { name, value } = attribute;
    return [[name, typeof value === 'string' ? value : (value?.value ?? true)]];
  });
  return Object.fromEntries(entries);
}

/** Records a file's tags in order. Words are left to the rendered page, where figures are filled in. */
export function remarkOutline() {
  return (tree: Root, file: { data: { astro?: { frontmatter?: Record<string, unknown> } } }) => {
    const outline: Tag[] = [];
    let rule: string | undefined;
    visit(tree, (node) => {
      if (node.type === 'heading') rule = undefined;
      if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
      const { name } = node;
      if (!name || !/^[A-Z]/.test(name)) return;

      const attributes = attributesOf(node);
      if (name === 'Rule') rule = String(attributes.id);
      outline.push({ name, line: node.position?.start.line ?? 0, attributes, rule });
      if (rule && BENEATH_A_RULE.includes(name)) {
        node.attributes.push({ type: 'mdxJsxAttribute', name: 'rule', value: rule });
      }
    });
    if (file.data.astro?.frontmatter) file.data.astro.frontmatter.outline = outline;
  };
}
