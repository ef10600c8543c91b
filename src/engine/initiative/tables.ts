import type { Table } from './table.ts';

export const DISTINCTIONS = ['most-agile', 'best-pilot', 'least-agile', 'worst-pilot'] as const;
export type Distinction = (typeof DISTINCTIONS)[number];

export interface InitiativeTables {
  /** What a side adds to its die for holding each distinction alone. */
  readonly modifiers: Readonly<Record<Distinction, number>>;
  readonly table: Table;
}
