/** The most that the desk takes in a pasted text or a file. */
export const MOST_MEGABYTES = 10;

export const tooBig = (size: number): boolean => size > MOST_MEGABYTES * 1_000_000;
