import { FACINGS } from '../src/engine/hex/facing.ts';

/** A calculator at its stated limits, and what a reader might do to it there. */
export interface Load {
  readonly address: string;
  readonly typing: { readonly field: string; readonly keys: readonly string[] };
  readonly piece?: string;
  /** The words of a control that must be opened before pieces can be dragged. */
  readonly unlock?: string;
}

const many = (count: number, each: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => each(n)).join(',');

const TYPES = ['bristol-f2b', 'albatros-d3', 'se5a', 'aeg-c4'];
const hex = (n: number): string =>
  `${String(6 + (n % 10)).padStart(2, '0')}${10 + Math.floor(n / 10)}`;
const plane = (n: number): string => `${TYPES[n % 4]}:${hex(n)}:${FACINGS[n % 6]}`;
const pilot = (n: number): string =>
  `${'ABCDE'[n % 5]}:${['novice', 'experienced', 'ace'][n % 3]}:${2 + (n % 10) * 4}:${2 + Math.floor(n / 10) * 5}`;
const STEPPED = ['ArrowDown', 'ArrowUp'];

export const HEAVY_TOOLS: Record<string, Load> = {
  'validator, 200 moves': {
    address: `/tools/move/?moves=${many(200, () => '8L1')}`,
    typing: { field: '.tool textarea', keys: ['Backspace', '1'] },
  },
  'planning board, 60 aircraft': {
    address: `/tools/move/?aircraft=se5a&start=1012:N&moves=2S1&board=${many(59, plane)}`,
    typing: { field: '.tool textarea', keys: ['Backspace', '1'] },
    piece: '.piece',
    unlock: 'Place and change aircraft',
  },
  'arcs, 60 aircraft': {
    address: `/tools/arcs/?planes=${many(60, plane)}`,
    typing: { field: '.piece', keys: STEPPED },
    piece: '.piece',
  },
  damage: {
    address: '/tools/damage/?firer=oeffag-d3&bursts=long,long&along=1&seed=1',
    typing: { field: '.tool input[type=radio]:checked', keys: ['ArrowRight', 'ArrowLeft'] },
  },
  'initiative, 60 aircraft': {
    address: `/tools/initiative/?a=${many(30, pilot)}&b=${many(30, (n) => pilot(n + 30))}&winner=a&edge=N`,
    typing: { field: '.piece', keys: STEPPED },
    piece: '.piece',
  },
  'air support at its limits': {
    address:
      '/tools/air-support/?a=20&b=20&turns=30&a-intercepts=always&b-intercepts=always&aa=60&teams=30&cover=1&house=plane-per-success',
    typing: { field: '.stepper input', keys: STEPPED },
  },
};
