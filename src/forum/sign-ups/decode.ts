import { detect } from 'chardet';

/** A file's text, in whichever encoding a spreadsheet saved it. */
export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
