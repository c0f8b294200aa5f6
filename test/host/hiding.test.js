import { EDITOR, evaluate, hostWith, OWNER, runOf } from '../support/script';

test('rows are hidden and shown, move with an insertion, and still read', () => {
  const host = hostWith();
  host.as(OWNER).type('Sheet1', 'A3', 'x');
  evaluate(host, 'tab().hideRows(2, 3); tab().showRows(2); 0');
  host.as(OWNER).insertRows('Sheet1', 1);
  expect(host.snapshot().tabs[0].hiddenRows).toEqual([4, 5]);
  expect(evaluate(host, 'tab().getDataRange().getValues()[3]')).toEqual(['x']);
  expect(runOf(host, 'tab().hideRows(1, 1001)').error.message).toMatch('must show one row');
  expect(runOf(host, 'tab().showRows(1001, 2)').error).toBeTruthy();
});

test('a sheet can be hidden twice, and the last in sight neither hidden nor deleted', () => {
  const host = hostWith();
  host.as(OWNER).addTab('Other');
  evaluate(host, 'book().getSheets()[1].hideSheet().hideSheet(); 0');
  expect(host.activeTabId).toBe(host.snapshot().tabs[0].id);
  expect(runOf(host, 'tab().hideSheet(); 0').error.message).toMatch('must show one sheet');
  expect(() => host.as(OWNER).deleteTab('Sheet1')).toThrow('cannot be removed');
});

test("a column's destination is counted before the move", () => {
  const host = hostWith();
  host.as(OWNER).paste('Sheet1', 1, 1, [[...'abcd']]);
  const moved = (from, to) => {
    evaluate(host, `tab().moveColumns(tab().getRange(1, ${from}), ${to}); 0`);
    return host.values('Sheet1')[0].join('');
  };
  expect([moved(1, 4), moved(4, 2)]).toEqual(['bcad', 'bdca']);
});

test('a picture in a cell is a CellImage, and one over the cells follows its anchor', () => {
  const host = hostWith();
  host.as(OWNER).insertPicture('Sheet1', 'A1', 'Badge');
  const read =
    'const [[it]] = tab().getDataRange().getValues(); [String(it.valueType), it.getAltTextTitle()]';
  expect(evaluate(host, read)).toEqual(['IMAGE', 'Badge']);
  const gif = JSON.stringify([...Buffer.from('GIF89a'), 1, 0, 1, 0, 0, 0, 0]);
  evaluate(host, `tab().insertImage(Utilities.newBlob(${gif}, 'image/gif', 'dot.gif'), 2, 3); 0`);
  host.as(OWNER).insertRows('Sheet1', 1);
  expect(evaluate(host, 'tab().getImages()[0].getAnchorCell().getA1Notation()')).toBe('B4');
});

test('an installed edit trigger runs as its creator, gets its id as text, and is not told who else typed', () => {
  const note = `function note(e) {
    const who = [Session.getEffectiveUser(), Session.getActiveUser()].map((it) => it.getEmail());
    PropertiesService.getScriptProperties().setProperty('seen', JSON.stringify([e.triggerUid, e.range.getA1Notation(), ...who]));
  }`;
  const host = hostWith(note, {
    scopes: ['spreadsheets.currentonly', 'userinfo.email', 'script.scriptapp'],
  });
  const id = evaluate(
    host,
    "ScriptApp.newTrigger('note').forSpreadsheet(book()).onEdit().create().getUniqueId()",
  );
  host.as(EDITOR).type('Sheet1', 'B2', 'x');
  evaluate(host, "tab().getRange(1, 1).setValue('by a script'); 0");
  expect(JSON.parse(host.properties().seen)).toEqual([String(id), 'B2', OWNER, '']);
});
