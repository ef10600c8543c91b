declare module 'virtual:dicta/dogfight' {
  const standard: import('../engine/dogfight/rules.ts').DogfightRules;
  export default standard;
  export const houseRules: readonly import('../settings/resolve.ts').HouseChanges[];
}

declare module 'virtual:dicta/initiative' {
  const standard: import('../engine/initiative/rules.ts').InitiativeRules;
  export default standard;
  export const houseRules: readonly import('../settings/resolve.ts').HouseChanges[];
}

declare module 'virtual:dicta/air-support' {
  const standard: import('../engine/air-support/rules.ts').AirSupportRules;
  export default standard;
  export const houseRules: readonly import('../settings/resolve.ts').HouseChanges[];
}

declare module 'virtual:dicta/club' {
  const standard: import('../engine/dice/club.ts').ClubRules;
  export default standard;
  export const houseRules: readonly import('../settings/resolve.ts').HouseChanges[];
}

declare module 'virtual:dicta-shelf' {
  const shelf: import('./shelf.ts').Shelf;
  export default shelf;
}

declare module 'virtual:dicta/house-rules' {
  const houseRules: readonly import('./house-rules.ts').LoadedHouseRule[];
  export default houseRules;
}

declare module 'virtual:dicta/identity' {
  const identity: ReturnType<typeof import('./identity.ts').loadIdentity>;
  export default identity;
}
