import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Without the spaces, ligatures and printed brackets in which a PDF differs from the page's text. */
export const squeezed = (text) => text.normalize('NFKC').replace(/[\s[\]]/g, '');

/** Each sheet's pieces of text, with their sizes and places. */
export async function piecesOf(file) {
  const pdf = await getDocument({ data: new Uint8Array(file), verbosity: 0 }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    sheets.push(items.filter(({ str }) => str.trim()));
  }
  return sheets;
}

/** Prints the page, and gives the text of each sheet. */
export async function printed(page, format) {
  const sheets = await piecesOf(await page.pdf({ format }));
  return sheets.map((pieces) => squeezed(pieces.map(({ str }) => str).join('')));
}
