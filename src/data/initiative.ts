import type { InitiativeTables } from '../engine/initiative/tables.ts';

export const loadInitiative = (): InitiativeTables => ({});
