import { EDITOR, evaluate, hostWith, OWNER, runOf } from '../support/script';

const SCRIPT = `
const fails = (work) => { try { work(); return false; } catch (error) { return error.name; } };
function write() { tab().getRange(1, 2).setValue('fired'); }`;
const scopes = ['spreadsheets.currentonly', 'script.scriptapp', 'userinfo.email'];
const START = `ScriptApp.newTrigger('write').timeBased().everyMinutes(5).create();
  ScriptApp.newTrigger('write').forSpreadsheet(book()).onEdit().create(); 0`;
const newHost = () => hostWith(SCRIPT, { scopes });

test('one call is refused, and the run goes on', () => {
  const host = newHost();
  host.refuse({ call: 2 });
  expect(evaluate(host, '[1, 2, 3].map(() => fails(book))')).toEqual([false, 'Exception', false]);
  expect(host.calls()).toEqual({
    made: { 'SpreadsheetApp.getActiveSpreadsheet': 3 },
    refused: ['SpreadsheetApp.getActiveSpreadsheet'],
  });
});

test('a method is refused in every run, until that is ended', () => {
  const host = newHost();
  evaluate(host, START);
  host.refuse({ methods: ['Range.setValue'] });
  const errors = [runOf(host, 'write()'), ...host.fireTriggers()].map((it) => it.error?.message);
  expect(errors).toEqual(Array(2).fill('Service error: Range.setValue'));
  host.refuse();
  expect(runOf(host, 'write()').error).toBeNull();
});

test.each(['SpreadsheetApp.flush()', 'sheet.getLastRow()'])('a late error comes at %s', (next) => {
  const host = newHost();
  host.refuse({ methods: ['Range.setValue'], late: true });
  const code = `const sheet = tab();
    const chain = () => sheet.getRange(1, 1).setValue('dropped').setValues([['kept']]).setValue('x');
    [fails(chain), fails(() => ${next}), fails(() => ${next})]`;
  expect(evaluate(host, code)).toEqual([false, 'Exception', false]);
  expect(host.values('Sheet1')).toEqual([['kept']]);
  expect(runOf(host, 'write()').error.message).toMatch('Range.setValue');
});

test('random refusals follow from their seed', () => {
  const host = newHost();
  const refused = (seed) => {
    host.refuse({ random: { oneIn: 10, seed } });
    return evaluate(host, '[...Array(1000).keys()].filter(() => fails(book))');
  };
  expect(Math.abs(refused(1).length - 100)).toBeLessThan(30);
  expect(refused(1)).toEqual(refused(1));
  expect(refused(1)).not.toEqual(refused(2));
});

test("a table's columns take values, and refuse formats and lists", () => {
  const host = newHost();
  host.as(OWNER).type('Sheet1', 'A1', 'Name');
  host.as(OWNER).convertToTable('Sheet1');
  host.as(OWNER).insertColumns('Sheet1', 1);
  const tried = (call) =>
    evaluate(host, `[1, 2].map((column) => fails(() => tab().getRange(5, column).${call}))`);
  expect(["setNumberFormat('@')", 'setDataValidation(null)', 'setValue(1)'].map(tried)).toEqual([
    [false, 'Exception'],
    [false, 'Exception'],
    [false, false],
  ]);
  host.refuse({ late: true });
  const late = 'tab().getRange(5, 2).setDataValidation(null); fails(() => SpreadsheetApp.flush())';
  expect(evaluate(host, late)).toBe('Exception');
});

test.each([
  ['deleteTriggers', 0],
  ['stallTriggers', 2],
])('after %s only new triggers fire', (trouble, listed) => {
  const host = newHost();
  evaluate(host, START);
  host[trouble]();
  host.as(OWNER).type('Sheet1', 'A1', 'x');
  host.fireTriggers();
  expect(host.values('Sheet1')).toEqual([['x']]);
  expect(evaluate(host, 'ScriptApp.getProjectTriggers().length')).toBe(listed);
  evaluate(host, START);
  host.fireTriggers();
  expect(host.values('Sheet1')).toEqual([['x', 'fired']]);
});

test("a protection mirrors the file's editors until its list actually changes", () => {
  const host = newHost();
  const lockDown = `const it = tab().protect().addEditor('${OWNER}');
    it.removeEditors(it.getEditors()).setDomainEdit(false); 0`;
  host.share(EDITOR, 'none');
  evaluate(host, lockDown);
  host.share(EDITOR, 'editor');
  expect(host.as(EDITOR).canEdit('Sheet1', 1, 1)).toBe(true);
  evaluate(host, lockDown);
  expect(host.as(EDITOR).canEdit('Sheet1', 1, 1)).toBe(false);
});
