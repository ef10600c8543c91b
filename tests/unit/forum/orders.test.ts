import { expect, test } from 'vitest';
import { formatCode } from '../../../src/engine/dogfight/manoeuvre.ts';
import { readOrders } from '../../../src/forum/read-orders.ts';
import { desk } from '../engine/referee/desk.ts';

const ODD = ['<b>', '[url]', '@everyone', '=1+1', '***', 'Zoë', '赤い男爵', '[RFC] Ball'];
const it = desk({
  'Red 2': 'fokker-dr1 0505 S',
  'Red 21': 'fokker-dr1 0705 S',
  Red: 'fokker-dr1 0905 S',
  'Blue 1': 'se5a 0520 N',
  ...Object.fromEntries(ODD.map((name) => [name, 'se5a 1520 N'])),
});

const read = (text) =>
  readOrders(it.game.rules, it.state, text).map(({ verdict, pilot, move }) =>
    verdict === 'taken' ? `${pilot.player}=${formatCode(move)}` : verdict,
  );

test.each([
  'Red 2: 8L1',
  'red 2 - 8l1',
  '@Red 2 [b]8L1[/b]',
  '**Red 2**: `8L1`',
  '[b]Red 2:[/b] 8-L-1',
  'RED2 8 L 1',
  'red_2\t08L1.',
  'Ｒｅｄ ２： ８Ｌ１',
  'Red 2 8L',
  '8L1 for Red 2',
  '[12:03] Red 2: my order for turn 3 is 8L1, thanks',
  'Red 2: I am after Blue 1, so 8L1',
  'Red 2: 8L1, and Blue 1 had better look out',
  'Look out Blue 1! Red 2: 8L1',
  '[quote="Red 2"]8L1[/quote]',
  '1. Red 2 → 8L1 (8L1, I said)',
  'Red 2: 8L1 https://example.org/3s2/',
])('%s', (line) => expect(read(line)).toEqual(['Red 2=8L1']));

test.each(ODD)('a player called %s can order', (name) => {
  expect(read(`${name}: 8L1\n${name} 8R1\nRed 2 <b>2S1</b>`)).toEqual([
    `${name}=8L1`,
    `${name}=8R1`,
    'Red 2=2S1',
  ]);
});

test('names that begin alike are kept apart', () => {
  expect(read('Red 21 2S1\nRed 2 12S2\nRed 2S1\nzoe 3s2')).toEqual([
    'Red 21=2S1',
    'Red 2=12S2',
    'Red=2S1',
    'Zoë=3S2',
  ]);
});

test('a line may hold several orders', () => {
  expect(read('Red 2: 8L1, Blue 1 3S2; Red 21 - 2S1')).toEqual([
    'Red 2=8L1',
    'Blue 1=3S2',
    'Red 21=2S1',
  ]);
});

test('a code belongs to the name that heads its message, once', () => {
  expect(read('Red 2 — Today at 12:03\nSorry, late!\n8L1, after Blue 1\n3S2')).toEqual([
    'chatter',
    'chatter',
    'Red 2=8L1',
    'unmatched',
  ]);
  expect(read('Red 2 wrote:\nBob: 8L1').at(-1)).toBe('unmatched');
  expect(read('Red 2 wrote:\nhello\nBob wrote:\n8L1').at(-1)).toBe('unmatched');
});

test.each([
  ['Green 4: 8L1', 'unmatched'],
  ['Red 3: 8L1', 'unmatched'],
  ['Bob: 8L1, after Red 2', 'unmatched'],
  ['Bob: I am after Red 2 with 8L1', 'unmatched'],
  ['Red 2 and Blue 1 both 8L1', 'unmatched'],
  ['Red 2: 811', 'unreadable'],
  ['Red 2: 8I1', 'unreadable'],
  ['Red 2: 8L2', 'unreadable'],
  ['Red 2: 20D3', 'unreadable'],
  ['Red 2: 8', 'unreadable'],
  ['Red 2: 8L1 or maybe 8R1', 'two-codes'],
  ['Red 2: 5S4', 'illegal'],
  ['Red 2 is going down in 1917', 'chatter'],
  ['Good luck, all', 'chatter'],
])('%s is %s', (line, verdict) => expect(read(line)).toEqual([verdict]));

test('a second order is flagged as replacing the first', () => {
  const [, same, changed] = readOrders(it.game.rules, it.state, 'Red 2 8L1\nRed 2 8L1\nRed 2 8R1');
  expect([same.replaces, formatCode(changed.replaces)]).toEqual([undefined, '8L1']);
});

test('every line that is not blank is accounted for', () => {
  const lines = readOrders(it.game.rules, it.state, 'a\r\n\r\nRed 2 8L1\r\n???\r\n8L1').map(
    ({ line }) => line,
  );
  expect(lines).toEqual([1, 3, 4, 5]);
});
