import { escapeFor, type ForumFormat, linkFor } from '../forum/markup.ts';

interface Quotation {
  readonly heading: string;
  readonly lines: readonly string[];
  readonly address: string;
}

export function formatQuotation(
  format: ForumFormat,
  { heading, lines, address }: Quotation,
): string {
  const link = linkFor(format, heading, address);
  const words = lines.map((line) => escapeFor(format, line));
  return {
    text: [heading, ...lines, address].join('\n'),
    // Discord ends a quotation at a > with no space after it.
    markdown: [`**${link}**`, ...words].map((line) => `> ${line}`).join('\n> \n'),
    bbcode: `[quote][b]${link}[/b]\n${words.join('\n')}[/quote]`,
  }[format];
}
