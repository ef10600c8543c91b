/** The ids of the house rules in force. A game ignores ids that are not its own. */
export type House = readonly string[];

export const STANDARD: House = [];
