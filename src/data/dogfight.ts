import type { DogfightTables } from '../engine/dogfight/tables.ts';

export const loadDogfight = (): DogfightTables => ({});
