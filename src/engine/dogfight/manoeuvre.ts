import {
  type Aircraft,
  certainly,
  type DogfightTables,
  type Manoeuvre,
  type ManoeuvreId,
} from './tables.ts';

export const manoeuvreId = ({ number, letter }: Manoeuvre): ManoeuvreId => `${number}${letter}`;

export const formatCode = (move: Manoeuvre): string => `${manoeuvreId(move)}${move.speed}`;

export const manoeuvre = (tables: DogfightTables, id: ManoeuvreId): Manoeuvre =>
  certainly(
    tables.chart.find((move) => manoeuvreId(move) === id),
    `manoeuvre ${id}`,
  );

export const onSheet = (tables: DogfightTables, aircraft: Aircraft, move: Manoeuvre): boolean =>
  tables.sheets[aircraft.sheet]?.includes(manoeuvreId(move)) ?? false;

export const sheetOf = (tables: DogfightTables, aircraft: Aircraft): Manoeuvre[] =>
  tables.chart.filter((move) => onSheet(tables, aircraft, move));
