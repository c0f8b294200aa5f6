import { EDITOR, evaluate, hostWith, OWNER, runOf, VIEWER } from '../support/script';

const WHO = '[Session.getActiveUser().getEmail(), Session.getEffectiveUser().getEmail()]';
const TRIGGER = 'ScriptApp.newTrigger("tick").timeBased().everyMinutes(5).create()';
const WITH_TRIGGERS = { scopes: ['script.scriptapp', 'userinfo.email'] };

describe('menus and dialogs', () => {
  const CODE = `function who() { return ${WHO}; }
    function onOpen() { SpreadsheetApp.getUi().createMenu('M').addItem('Who', 'who').addToUi(); }`;

  test('an item runs as the editor who clicked it, and viewers get no menu', () => {
    const host = hostWith(CODE);
    expect(host.as(EDITOR).click('Who').value).toEqual([EDITOR, EDITOR]);
    expect(host.as(EDITOR, { addressWithheld: true }).click('Who').value[0]).toBe('');
    expect(() => host.as(VIEWER).click('Who')).toThrow('no menu item');
  });

  test('a button is not equal to its name, and an unanswered dialog is closed', () => {
    const code = `const ui = SpreadsheetApp.getUi(); const b = ui.alert('T', 'M', ui.ButtonSet.YES_NO);
      [b === ui.Button.YES, b === 'YES', b === ui.Button.CLOSE]`;
    expect(evaluate(hostWith(), code, { answer: () => 'YES' })).toEqual([true, false, false]);
    expect(evaluate(hostWith(), code)).toEqual([false, false, true]);
    expect(() => runOf(hostWith(), code, { answer: () => 'OK' })).toThrow('no OK button');
  });
});

describe('scopes', () => {
  test.each([
    ['book()', 'spreadsheets.currentonly'],
    ['Session.getActiveUser()', 'userinfo.email'],
    ['SpreadsheetApp.getUi().showSidebar(HtmlService.createHtmlOutput())', 'script.container.ui'],
    ['ScriptApp.getProjectTriggers()', 'script.scriptapp'],
  ])('%s needs %s in the manifest, and granted', (call, scope) => {
    const code = `${call}; 0`;
    expect(() => evaluate(hostWith('', { scopes: [] }), code)).toThrow(scope);
    const host = hostWith('', { scopes: [scope] });
    expect(runOf(host, code).error).toBeNull();
    const by = host.as(OWNER, { refusedScopes: [scope] });
    expect(() => evaluate(host, code, { by })).toThrow(scope);
  });

  test('openById needs the wider scope', () => {
    const code = 'SpreadsheetApp.openById(book().getId()).getName()';
    expect(() => evaluate(hostWith(), code)).toThrow('auth/spreadsheets.');
    const host = hostWith('', { scopes: ['spreadsheets'], name: 'League' });
    expect(evaluate(host, code)).toBe('League');
    expect(() => evaluate(host, 'SpreadsheetApp.openById("other")')).toThrow('No spreadsheet');
  });

  test('a shared drive has no owner', () => {
    expect(evaluate(hostWith('', { sharedDrive: true }), 'book().getOwner()')).toBeNull();
  });
});

describe('simple triggers', () => {
  test("they do not learn an editor's address or use services that need authorization", () => {
    const host = hostWith(
      `function onOpen() { console.log(JSON.stringify(${WHO})); ${TRIGGER}; }`,
      WITH_TRIGGERS,
    );
    const run = host.as(EDITOR).open();
    expect(run.logs).toEqual(['["",""]']);
    expect(run.error.message).toMatch('simple trigger');
  });

  test("onEdit fires for a person's edit, not a script's", () => {
    const host = hostWith(
      'function onEdit(e) { tab().getRange(1, 2).setValue("saw " + e.value); }',
    );
    host.as(EDITOR).type('Sheet1', 'A1', 5);
    evaluate(host, 'tab().getRange(1, 1).setValue(6); 0');
    expect(host.values('Sheet1')).toEqual([[6, 'saw 5']]);
  });
});

describe('timed triggers', () => {
  test('one runs as its creator, unseen by others and without dialogs', () => {
    const code = `function tick() { console.log(${WHO}[1]); SpreadsheetApp.getUi(); }`;
    const host = hostWith(code, WITH_TRIGGERS);
    evaluate(host, `${TRIGGER}; 0`, { by: host.as(EDITOR) });
    expect(evaluate(host, 'ScriptApp.getProjectTriggers().length')).toBe(0);
    const [run] = host.fireTriggers();
    expect(run.logs).toEqual([EDITOR]);
    expect(run.error.message).toMatch('getUi');
  });

  test('a user may have 20', () => {
    const host = hostWith('', WITH_TRIGGERS);
    evaluate(host, `for (let i = 0; i < 20; i++) ${TRIGGER}; 0`);
    expect(() => evaluate(host, TRIGGER)).toThrow('too many triggers');
  });

  test('they stop for the day after 90 minutes', () => {
    const host = hostWith('function tick() { Utilities.sleep(300000); }', WITH_TRIGGERS);
    evaluate(host, `for (let i = 0; i < 20; i++) ${TRIGGER}; 0`);
    expect(host.fireTriggers().findIndex((run) => run.error)).toBe(19);
    host.advance(86_400_000);
    expect(host.fireTriggers()[0].error).toBeNull();
  });
});

describe('the web app', () => {
  test('it runs as the owner whoever visits, and knows only the owner by address', () => {
    const host = hostWith();
    const seen = [undefined, EDITOR, OWNER].map((who) =>
      evaluate(host, WHO, { by: host.visitor(who) }),
    );
    expect(seen).toEqual([
      ['', OWNER],
      ['', OWNER],
      [OWNER, OWNER],
    ]);
  });

  test('it can be left without an active spreadsheet, as the reference has it', () => {
    const host = hostWith('', { activeSpreadsheetInWebApp: false });
    expect(evaluate(host, 'book()', { by: host.visitor() })).toBeNull();
    expect(evaluate(host, 'book() !== null')).toBe(true);
  });

  test('its address is null until it is deployed', () => {
    const code = 'ScriptApp.getService().getUrl()';
    const webAppUrl = 'https://script.example/exec';
    expect(evaluate(hostWith('', WITH_TRIGGERS), code)).toBeNull();
    expect(evaluate(hostWith('', { ...WITH_TRIGGERS, webAppUrl }), code)).toBe(webAppUrl);
  });

  test("a page's script loses what looks like a comment, even inside a string", () => {
    const html = '<a href="https://a"></a><script>go(`https://b`)</script>';
    const host = hostWith(`function doGet() { return HtmlService.createHtmlOutput('${html}'); }`);
    const [page] = host.visitor().get().pages;
    expect(page.html).toBe('<a href="https://a"></a><script>go(`https:</script>');
    expect(() => host.visitor().get({ c: '1' })).toThrow('reserves');
  });

  test('it serves text through ContentService, and nothing bare', () => {
    const host = hostWith(`function doGet({ parameter: { text } }) {
      return !text ? 'bare' : ContentService.createTextOutput(text)
        .setMimeType(ContentService.MimeType.JSON); }`);
    const get = (query) => host.visitor().get(query);
    expect(get({ text: '[]' }).text).toEqual({ content: '[]', mimeType: 'JSON' });
    expect(get({}).error.message).toMatch('Expected an HtmlOutput');
  });
});
