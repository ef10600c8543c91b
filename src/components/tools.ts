export const TOOLS = {
  move: {
    book: 'dogfight',
    title: 'Move-code validator',
    short: 'Moves',
    summary: 'Is this move legal, where does it end, and what may follow it?',
  },
  arcs: {
    book: 'dogfight',
    title: 'Hex arc visualiser',
    short: 'Arcs and tailing',
    summary: 'Who can fire on whom, and who can tail whom?',
  },
  damage: {
    book: 'dogfight',
    title: 'Damage table roller',
    short: 'Shots and damage',
    summary: 'The exact odds of a shot, then the dice and the damage sheet.',
  },
  initiative: {
    book: 'initiative',
    title: 'Initiative calculator',
    short: 'Order of moving',
    summary: 'Who has the initiative, and in what order do the aircraft move?',
  },
  'air-support': {
    book: 'air-support',
    title: 'Air-support pool simulator',
    short: 'Support pool',
    summary: 'What a pool is worth over a game, or a real game turn by turn.',
  },
  dice: {
    book: undefined,
    title: 'Dice roller',
    short: 'Any dice',
    summary: 'Roll any dice, or a table from the books, and see the exact odds.',
  },
} as const;

export type ToolId = keyof typeof TOOLS;
