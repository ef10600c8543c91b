export type AirSupportTables = Record<string, never>;
