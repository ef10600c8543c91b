export type InitiativeTables = Record<string, never>;
