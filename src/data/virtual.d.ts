declare module 'virtual:dicta/dogfight' {
  const tables: import('../engine/dogfight/tables.ts').DogfightTables;
  export default tables;
}

declare module 'virtual:dicta/initiative' {
  const tables: import('../engine/initiative/tables.ts').InitiativeTables;
  export default tables;
}

declare module 'virtual:dicta/air-support' {
  const tables: import('../engine/air-support/tables.ts').AirSupportTables;
  export default tables;
}
