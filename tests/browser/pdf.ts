import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Without the spaces, ligatures and printed brackets in which a PDF differs from the page's text. */
export const squeezed = (text) => text.normalize('NFKC').replace(/[\s[\]]/g, '');

/** Prints the page, and gives the text of each sheet. */
export async function printed(page, format) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })), verbosity: 0 })
    .promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    sheets.push(squeezed(items.map(({ str }) => str).join('')));
  }
  return sheets;
}
