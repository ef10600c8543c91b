/** Words that wrap in the middle, as "Fuselag/e" does in a box too narrow for it. */
export const brokenWords = (page) =>
  page.evaluate(() => {
    const broken = new Set();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.parentElement.closest('script, style, svg, .unseen')) continue;
      // Longer runs than this are addresses, which may break anywhere.
      for (const { 0: word, index } of text.data.matchAll(/(?<![\w/.])[a-z]{3,14}(?![\w/])/gi)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.add(word);
      }
    }
    return [...broken];
  });

/** The site uses the reader's own serif. This makes Times as wide as Noto Serif, the widest. */
export const widenType = (page) =>
  page.addStyleTag({
    content: `:root { --serif: 'Liberation Serif', 'Times New Roman' } * { letter-spacing: 0.07em }`,
  });
