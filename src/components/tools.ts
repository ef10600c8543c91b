export const TOOLS = {
  move: {
    book: 'dogfight',
    title: 'Move-code validator',
    summary: 'Is this move legal, where does it end, and what may follow it?',
  },
  arcs: {
    book: 'dogfight',
    title: 'Hex arc visualiser',
    summary: 'Who can fire on whom, and who can tail whom?',
  },
  damage: {
    book: 'dogfight',
    title: 'Damage table roller',
    summary: 'The exact odds of a shot, then the dice and the damage sheet.',
  },
  initiative: {
    book: 'initiative',
    title: 'Initiative calculator',
    summary: 'Who has the initiative, and in what order do the aircraft move?',
  },
  'air-support': {
    book: 'air-support',
    title: 'Air-support pool simulator',
    summary: 'What a pool is worth over a game, or a real game turn by turn.',
  },
  dice: {
    book: undefined,
    title: 'Dice roller',
    summary: 'Roll any dice, or a table from the books, and see the exact odds.',
  },
} as const;

export type ToolId = keyof typeof TOOLS;
