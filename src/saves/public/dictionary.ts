export const DICTIONARY = 'x';
