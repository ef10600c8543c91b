export type DogfightTables = Record<string, never>;
