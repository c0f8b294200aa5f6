import { layerAt } from '../../src/host';
import { EDITOR, evaluate, hostWith, OWNER, runOf } from '../support/script';

function stored(text, options, before = '') {
  const host = hostWith('', options);
  evaluate(host, `tab().getRange(1, 1)${before}.setValue(${JSON.stringify(text)}); 0`);
  return host.values('Sheet1')[0][0];
}

describe('written text is parsed as if typed', () => {
  test.each([
    ['007', 7],
    ['1,200', 1200],
    ['1e3', 1000],
    ['50%', 0.5],
    ['true', true],
    ['3/4', new Date('2026-03-04')],
    ['1-1', new Date('2026-01-01')],
    ['=1+1', { formula: '=1+1' }],
    ['+x', { formula: '=+x' }],
    ["'007", '007'],
    ["'=1+1", '=1+1'],
    ['Frozen Lake', 'Frozen Lake'],
  ])('%s', (text, cell) => expect(stored(text)).toEqual(cell));

  test("by the spreadsheet's locale and zone", () => {
    const german = { locale: 'de_DE', timeZone: 'Europe/Berlin' };
    expect(['1,5', '3.4.2026', 'WAHR'].map((text) => stored(text, german))).toEqual([
      1.5,
      new Date('2026-04-02T22:00:00Z'),
      true,
    ]);
  });

  test('a plain-text cell keeps digits, but still takes a formula', () => {
    expect(stored('007', {}, '.setNumberFormat("@")')).toBe('007');
    expect(stored('=A2', {}, '.setNumberFormat("@")')).toEqual({ formula: '=A2' });
  });

  test('writing back what was read changes it', () => {
    const code = `const cell = tab().getRange(1, 1).setValue("'007");
      cell.setValues(cell.getValues()).getValues()`;
    expect(evaluate(hostWith(), code)).toEqual([[7]]);
  });
});

describe('sizes', () => {
  test.each([
    ['getRange(1, 1, 2, 1).setValues([[1]])', '1 rows but the range has 2'],
    ['getRange(1, 1, 2, 2).setValues([[1, 2], [3]])', '1 columns but the range has 2'],
    ['getRange(1, 1, 0, 1)', 'number of rows'],
    ['getRange(1001, 1)', 'the row'],
    ['getRange(1, 1, 1, 27)', 'number of columns'],
    ['getRange(1, 1).setValue("x".repeat(50001))', '50000 characters'],
    ['getRange(1, 1).setValue({})', 'cannot hold'],
    ['getRange(1, 1).setValue(undefined)', 'undefined'],
    ['hideColumns(26, 2)', 'number of columns'],
    ['hideColumns(1, 26)', 'show one column'],
  ])('%s is refused', (code, message) => {
    expect(() => evaluate(hostWith(), `tab().${code}; 0`)).toThrow(message);
  });

  test('a tab that is grown takes more rows', () => {
    const code = 'tab().insertRowsAfter(1000, 5).getRange(1005, 1).setValue(1); tab().getLastRow()';
    expect(evaluate(hostWith(), code)).toBe(1005);
  });

  test("an empty tab's data range is one empty cell", () => {
    const code = '[tab().getLastRow(), tab().getDataRange().getValues()]';
    expect(evaluate(hostWith(), code)).toEqual([0, [['']]]);
  });

  test('two tabs cannot share a name in any case, and the last cannot go', () => {
    expect(() => evaluate(hostWith(), 'book().insertSheet("SHEET1")')).toThrow('already exists');
    expect(() => evaluate(hostWith(), 'book().deleteSheet(tab())')).toThrow('only sheet');
  });
});

test('a rejecting validation stops scripts and typing, but not a paste', () => {
  const host = hostWith();
  const rule =
    'SpreadsheetApp.newDataValidation().requireValueInList(["a"]).setAllowInvalid(false)';
  evaluate(host, `tab().getRange(1, 1).setDataValidation(${rule}.build()).setValue('a'); 0`);
  expect(() => evaluate(host, 'tab().getRange(1, 1).setValue("b")')).toThrow('A1 violates');
  expect(() => host.as(OWNER).type('Sheet1', 'A1', 'b')).toThrow('A1 violates');
  host.as(OWNER).paste('Sheet1', 1, 1, [['b']]);
  expect(host.values('Sheet1')).toEqual([['b']]);
});

test('notes, formats, widths and hiding follow a column as others are inserted and moved', () => {
  const host = hostWith();
  evaluate(
    host,
    `tab().getRange(1, 2).setValue('x').setNotes([['note']]).setBackground('#fff');
     tab().setColumnWidth(2, 55).hideColumns(2); 0`,
  );
  host.as(OWNER).insertColumns('Sheet1', 1, 2);
  host.as(OWNER).moveColumn('Sheet1', 4, 3);
  const [tab] = host.snapshot().tabs;
  expect(tab).toMatchObject({
    cells: [['', '', 'x']],
    columnWidths: { 3: 55 },
    hiddenColumns: [3],
  });
  expect(tab.notes[0][2]).toBe('note');
  expect(layerAt(tab.formats.background, 1, 3)).toBe('#fff');
});

describe('protection', () => {
  const LOCK_DOWN = 'const p = tab().protect(); p.removeEditors(p.getEditors());';

  test('a new one protects nothing', () => {
    const host = hostWith();
    evaluate(host, 'tab().protect(); 0');
    expect(host.as(EDITOR).canEdit('Sheet1', 1, 1)).toBe(true);
  });

  test('the owner and the current user cannot be removed', () => {
    const host = hostWith();
    const code = `${LOCK_DOWN} p.getEditors().map((user) => user.getEmail())`;
    expect(evaluate(host, code, { by: host.as(EDITOR) })).toEqual([OWNER, EDITOR]);
  });

  test('adding someone does not share the file with them', () => {
    const host = hostWith();
    evaluate(host, `${LOCK_DOWN} p.addEditor('new@example.com'); 0`);
    expect(host.as('new@example.com').canEdit('Sheet1', 1, 1)).toBe(false);
    host.share('new@example.com', 'editor');
    expect(host.as('new@example.com').canEdit('Sheet1', 1, 1)).toBe(true);
  });

  test('a script acts as whoever clicked: it reads all, and writes only the open cells', () => {
    const host = hostWith();
    evaluate(host, `${LOCK_DOWN} p.setUnprotectedRanges([tab().getRange(1, 2, 9, 1)]); 0`);
    const by = host.as(EDITOR);
    expect(runOf(host, 'tab().getRange(1, 2).setValue(1); 0', { by }).error).toBeNull();
    expect(evaluate(host, 'tab().getDataRange().getValues()', { by })).toEqual([['', 1]]);
    for (const code of ['getRange(1, 1, 1, 2).setValue(1)', 'hideColumns(2)', 'protect()']) {
      expect(() => evaluate(host, `tab().${code}`, { by })).toThrow('protected');
    }
    expect(() => by.sort('Sheet1', 2)).toThrow('protected');
  });

  test('domain editing cannot be set outside a Workspace domain', () => {
    const host = hostWith('', { owner: 'someone@gmail.com' });
    const by = host.as(EDITOR);
    expect(() => evaluate(host, 'tab().protect().setDomainEdit(false)', { by })).toThrow('domain');
  });
});

describe('merged cells', () => {
  function merged() {
    const host = hostWith();
    host.as(OWNER).paste('Sheet1', 1, 1, [
      ['a', 'b', 'c'],
      ['d', 'e', 'f'],
    ]);
    host.as(OWNER).merge('Sheet1', 'A1:B2');
    return host;
  }
  const FOUND = 'tab().getRange(1, 2, 9, 9).getMergedRanges().map((it) => it.getA1Notation())';

  test('only the first keeps anything, until they are unmerged', () => {
    const host = merged();
    const write = 'tab().getRange(2, 1, 1, 3).setValues([[1, 2, 3]]); 0';
    evaluate(host, write);
    expect(host.values('Sheet1').flat()).toEqual(['a', '', 'c', '', '', 3]);
    evaluate(host, `tab().getRange(1, 1, 2, 2).breakApart(); ${write}`);
    expect(host.values('Sheet1')[1]).toEqual([1, 2, 3]);
  });

  test('they are found from any part, and move with their rows', () => {
    const host = merged();
    host.as(OWNER).insertRows('Sheet1', 1);
    expect(evaluate(host, FOUND)).toEqual(['A2:B3']);
  });

  test.each(['setFrozenRows(1)', 'setFrozenColumns(1)', 'getRange(1, 1).breakApart()'])(
    '%s may not cut through them',
    (call) => expect(() => evaluate(merged(), `tab().${call}`)).toThrow(/merged cells/i),
  );
});

test('rows that a filter hides are read, but not cleared, and stop new rows', () => {
  const host = hostWith();
  host.as(OWNER).paste('Sheet1', 1, 1, [['a'], ['b']]);
  host.as(OWNER).filter('Sheet1', [2]);
  expect(evaluate(host, 'tab().getDataRange().clearContent().getValues()')).toEqual([[''], ['b']]);
  const grow = 'tab().insertRowsAfter(9, 1).getMaxRows()';
  expect(() => evaluate(host, grow)).toThrow('filter');
  expect(evaluate(host, `tab().getFilter().remove(); ${grow}`)).toBe(1001);
});

describe('pictures', () => {
  function insert(width, height, padding = 0) {
    const header = Buffer.from(
      '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'.padEnd(24 + padding, '\0'),
      'latin1',
    );
    header.writeUInt32BE(width, 16);
    header.writeUInt32BE(height, 20);
    const bytes = `Utilities.base64Decode('${header.toString('base64')}')`;
    const code = `tab().insertImage(Utilities.newBlob(${bytes}, 'image/png', 'a'), 1, 1);
      tab().getImages().length`;
    return evaluate(hostWith(), code);
  }

  test('one may have a million pixels and 2 MB', () => {
    expect(insert(1000, 1000)).toBe(1);
    expect(() => insert(1001, 1000)).toThrow('too large');
    expect(() => insert(1, 1, 2 * 1024 * 1024)).toThrow('too large');
  });

  test('SVG is refused', () => {
    const code = 'tab().insertImage(Utilities.newBlob("<svg/>", "image/svg+xml", "a"), 1, 1)';
    expect(() => evaluate(hostWith(), code)).toThrow('not a PNG');
  });
});
