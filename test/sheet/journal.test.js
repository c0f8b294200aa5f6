import { hash } from 'node:crypto';
import { tabGrid } from '../../src/input/table';
import { registerOf } from '../../src/league/journal/stored';
import { appendToJournal, NO_JOURNAL, readJournal } from '../../src/sheet/tabs/journal';
import { replacing } from '../support/find-and-replace';
import { closed } from '../support/league';

let [cells, written] = [];
const read = (grid, problems = []) =>
  readJournal(tabGrid('Journal', grid), problems, () => registerOf(written.entries));
const replaced = (grid, ...how) => grid.map((line) => line.map(replacing(...how)));

beforeAll(() => {
  globalThis.Utilities = {
    DigestAlgorithm: {},
    Charset: {},
    computeDigest: (_, text) => hash('sha256', text, 'buffer'),
  };
  cells = closed().host.values('Journal');
  written = read(cells);
});
afterAll(() => delete globalThis.Utilities);

function expectRestored(grid) {
  const { repairs, ...journal } = read(grid);
  expect({ ...journal, repairs: [], reversal: undefined }).toEqual(written);
  for (const { row, column, value } of repairs) grid[row][column] = value;
  expect(grid).toEqual(cells);
}

test.each([
  ['Ada', 'Adeline'],
  ['Bo', 'Bob'],
  ['Cy', 'Zed'],
  ['Di', 'Jo "Di" \\ Smith'],
  ['Ed', 'Al'],
  ['ed', 'Édouard'],
  ['Cy', 'Zed', { matchCase: true }],
  ['Mines', 'The Pits'],
  ['High Plains', 'Plains'],
  ['Wastes', 'Plains'],
  ['Xenos', 'Orks'],
])('replacing %s with %s is reversed', (...how) => expectRestored(replaced(cells, ...how)));

test('two replacements in a row are reversed', () => {
  expectRestored(replaced(replaced(cells, 'Ada', 'Zed'), 'Mines', 'Pits'));
  expectRestored(replaced(replaced(cells, 'Ada', 'Zed'), 'Zed', 'Kit'));
});

test.each([
  ['Attack', 'Raid', 'Journal!A2'],
  ['"attackerVp":72', '"attackerVp":27', 'Journal!A4'],
])('replacing %s as well is not hidden by a rename', (from, to, where) => {
  const problems = [];
  expect(read(replaced(replaced(cells, 'Ada', 'Zed'), from, to), problems)).toBeNull();
  expect(problems).toEqual([
    { where, cause: expect.stringMatching(/Edit → Undo.*Version history\. Do not delete rows/) },
  ]);
});

test('a change of set-up is filed under its own cycle, when a season is written at once', () => {
  const rename = { kind: 'setup', names: [], changes: {}, notes: [], mapNotes: [] };
  const book = { change() {}, append: jest.fn() };
  appendToJournal(book, NO_JOURNAL, [...written.entries, rename], { when: '', sheetId: '' });
  expect(book.append.mock.calls[0][1].map(([, , cycle]) => cycle)).toEqual([1, 1, 1, 1, 2]);
});
