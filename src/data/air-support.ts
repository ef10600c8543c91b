import type { AirSupportTables } from '../engine/air-support/tables.ts';

export const loadAirSupport = (): AirSupportTables => ({});
