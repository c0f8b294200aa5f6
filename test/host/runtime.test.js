import { Host } from '../../src/host';
import { EDITOR, evaluate, hostWith, OWNER, projectOf, runOf, VIEWER } from '../support/script';

describe('the language', () => {
  test.each(
    'require module setTimeout fetch URL Blob TextEncoder atob crypto performance window process Buffer structuredClone'.split(
      ' ',
    ),
  )('a script has no %s', (name) => {
    expect(evaluate(hostWith(), `typeof ${name}`)).toBe('undefined');
  });

  test.each(['class A { #x = 1; }', 'class A { static x = 1; }', 'var x = 1n;', 'export var x;'])(
    'a project with `%s` is refused',
    (code) => expect(() => hostWith(code)).toThrow(/cannot parse Code\.js/),
  );

  test('nothing in memory outlives a run', () => {
    const host = hostWith('var runs = 0;');
    expect([evaluate(host, '++runs'), evaluate(host, '++runs')]).toEqual([1, 1]);
  });

  test("what a service returns or throws is of the script's own classes", () => {
    const code = `tab().getRange(1, 1).setValue(new Date());
      const rows = tab().getDataRange().getValues();
      let thrown; try { tab().getRange(0, 1); } catch (error) { thrown = error; }
      [rows instanceof Array, rows[0][0] instanceof Date, thrown instanceof Error, thrown.name]`;
    expect(evaluate(hostWith(), code)).toEqual([true, true, true, 'Exception']);
  });

  test("dates follow the manifest's zone, whatever the spreadsheet's or the machine's", () => {
    const host = hostWith('', { scriptZone: 'Asia/Tokyo', timeZone: 'America/Denver' });
    const code = `const moved = new Date(); moved.setHours(0);
      [new Date().getHours(), new Date().getTimezoneOffset(), Session.getScriptTimeZone(),
       ...[moved, new Date(2026, 0, 2), new Date('2026-01-02T00:00'), new Date('2 Jan 2026'),
           new Date('2026-01-02'), new Date('2026-01-02T00:00:00.000Z'),
           new Date('2026-01-02T00:00+01:00'), new Date('soon')].map((date) => date.toJSON())]`;
    expect(evaluate(host, code)).toEqual([
      21,
      -540,
      'Asia/Tokyo',
      '2026-03-03T15:00:00.000Z',
      ...Array(3).fill('2026-01-01T15:00:00.000Z'),
      ...Array(2).fill('2026-01-02T00:00:00.000Z'),
      '2026-01-01T23:00:00.000Z',
      null,
    ]);
  });
});

describe('what the host lacks', () => {
  test.each([
    ['tab().getDataRange().getDisplayValues()', 'Range.getDisplayValues'],
    ['LockService.getDocumentLock()', 'LockService.getDocumentLock'],
    ['tab().getRange("A1")', 'A1 notation'],
    ['book().insertSheet("A", 0, {}, 1)', 'with 4 arguments'],
    ['Charts.ChartType.BUBBLE', 'ChartType.BUBBLE'],
  ])('%s fails the run even if the script catches it', (code, named) => {
    expect(() => evaluate(hostWith(), `try { ${code} } catch (error) {}`)).toThrow(named);
  });
});

describe('calls from a page', () => {
  const host = hostWith(`function echo(x) { return x; } function hidden_() {}
    const arrow = () => 1; globalThis.assigned = function () {};`);

  test.each(['hidden_', 'arrow', 'assigned', 'absent'])('%s cannot be called', (name) => {
    expect(host.as(OWNER).call(name).error.message).toMatch('not found');
  });

  test('plain data goes both ways', () => {
    const data = { list: [1, 'two', null, { three: true }] };
    expect(host.as(OWNER).call('echo', [data]).value).toEqual(data);
  });

  test('a date, a function or a service fails the call, however deep', () => {
    expect(host.as(OWNER).call('echo', [{ at: [new Date()] }]).error.message).toMatch('Date');
    for (const value of ['new Date()', 'echo', 'tab()', 'new Map()']) {
      expect(() => evaluate(host, `({ deep: [${value}] })`)).toThrow('cannot carry');
    }
  });

  test('a viewer cannot run the script', () => {
    expect(() => evaluate(host, '1', { by: host.as(VIEWER) })).toThrow('permission');
  });
});

describe('counting and failing calls', () => {
  const WRITES = `const sheet = tab();
    for (const row of [1, 2]) try { sheet.getRange(row, 1, 1, 2).setValues([[row, row]]); } catch (e) {}`;

  test('round trips are the reads and writes, with their sizes', () => {
    const run = runOf(hostWith(), `${WRITES}; CacheService.getScriptCache().get('a')`);
    expect(run.roundTrips).toBe(3);
    expect(run.calls.filter((call) => call.roundTrip).map((call) => call.cells)).toEqual([2, 2, 0]);
  });

  test('a script that dies at a call keeps its earlier writes and cannot catch its way on', () => {
    const { calls } = runOf(hostWith(), `${WRITES}; 0`);
    const host = hostWith();
    const failAt = calls.findIndex((call) => call.name === 'Range.setValues') + 2;
    expect(() => evaluate(host, WRITES, { failAt })).toThrow('died');
    expect(host.values('Sheet1')).toEqual([[1, 1]]);
  });

  test("an error in the test's own callback is not swallowed", () => {
    const onCall = () => {
      throw new Error('mine');
    };
    expect(() => runOf(hostWith(), 'try { tab() } catch (e) {}', { onCall })).toThrow('mine');
  });
});

describe('time', () => {
  test('a run has six minutes, counting the wait for an answer', () => {
    const host = hostWith();
    const answer = () => host.advance(3_600_000);
    expect(
      runOf(host, 'SpreadsheetApp.getUi().alert("?"); tab(); 0', { answer }).error.message,
    ).toMatch('maximum execution time');
    const sleep = 'Utilities.sleep(181000);';
    expect(() => evaluate(host, `${sleep}${sleep} tab()`)).toThrow('maximum execution time');
  });

  test('a simple trigger has 30 seconds', () => {
    const host = hostWith('function onOpen() { Utilities.sleep(31000); tab(); }');
    expect(host.as(OWNER).open().error.message).toMatch('maximum execution time');
  });

  test('a user has 30 runs at once', () => {
    const host = hostWith();
    const runs = [];
    const start = () => {
      runs.push(runOf(host, 'SpreadsheetApp.getUi().alert("?"); 0', { answer: start }));
    };
    start();
    expect(runs.filter((run) => !run.error)).toHaveLength(30);
    expect(runs[0].error.message).toMatch('simultaneously');
  });
});

describe('the lock', () => {
  const LOCK =
    'const lock = LockService.getScriptLock(); if (!lock.tryLock(1000)) throw new Error(`Lock timeout`);';

  test('a second run cannot take it until the first ends', () => {
    const host = hostWith();
    const take = () => runOf(host, `${LOCK} 0`, { by: host.as(EDITOR) }).error?.message;
    let meanwhile;
    evaluate(host, `${LOCK} tab().getLastRow()`, {
      onCall: (call) => call.roundTrip && (meanwhile = take()),
    });
    expect(meanwhile).toMatch('Lock timeout');
    expect(take()).toBeUndefined();
  });

  test('an alert drops it', () => {
    const host = hostWith();
    let meanwhile;
    const answer = () => void (meanwhile = runOf(host, `${LOCK} 0`));
    evaluate(host, `${LOCK} SpreadsheetApp.getUi().alert('?'); 0`, { answer });
    expect(meanwhile.error).toBeNull();
  });

  test('releasing it before a flush fails the run', () => {
    const write = `${LOCK} tab().getRange(1, 1).setValue(1);`;
    expect(() => evaluate(hostWith(), `${write} lock.releaseLock()`)).toThrow('flushed');
    expect(
      runOf(hostWith(), `${write} SpreadsheetApp.flush(); lock.releaseLock(); 0`).error,
    ).toBeNull();
  });
});

describe('saving and copying', () => {
  test('a saved host goes on from where it was, apart from the original', () => {
    const project = projectOf('');
    const host = new Host({ project, owner: OWNER });
    host.as(OWNER).type('Sheet1', 'A1', new Date(0));
    const restored = new Host({ project, saved: JSON.parse(JSON.stringify(host.save())) });
    host.as(OWNER).type('Sheet1', 'A1', 'later');
    expect(restored.values('Sheet1')).toEqual([[new Date(0)]]);
  });

  test('each copy has its own id, and the properties only if asked', () => {
    const host = hostWith();
    evaluate(host, 'PropertiesService.getScriptProperties().setProperty("a", "1"); 0');
    const copies = [true, false].map((keepProperties) => host.makeCopy(VIEWER, { keepProperties }));
    expect(copies.map((copy) => copy.properties())).toEqual([{ a: '1' }, {}]);
    expect(new Set([host, ...copies].map((each) => each.save().id)).size).toBe(3);
  });
});

describe.each([
  ['a new context', false, 'undefined'],
  ['a reused context', true, 'number'],
])('a run in %s', (_, reused, builtIn) => {
  const counting = () => {
    const host = hostWith(`// Reused: ${reused}
      var runs = 0; let calls = 0; const Tools = (() => { let n = 0; return () => ++n; })();`);
    host.reuseContexts(reused);
    return host;
  };
  const COUNT = '[++runs, ++calls, Tools(), globalThis.stray = (globalThis.stray || 0) + 1]';

  test('has none of the variables of the run before it', () => {
    const host = counting();
    expect([1, 2, 3].map(() => evaluate(host, COUNT))).toEqual(Array(3).fill([1, 1, 1, 1]));
  });

  test('shares nothing with a run inside it', () => {
    const host = counting();
    const inner = [];
    const onCall = () => inner.push(evaluate(host, COUNT));
    const outer = [1, 2].map(() => evaluate(host, `${COUNT}; book(); ${COUNT}`, { onCall }));
    expect([inner, outer]).toEqual([Array(2).fill([1, 1, 1, 1]), Array(2).fill([2, 2, 2, 2])]);
  });

  test("has its own host's clock and spreadsheet", () => {
    const [first, second] = [counting(), counting()];
    second.advance(5000);
    second.as(OWNER).renameTab('Sheet1', 'Other');
    const [one, other] = [first, second].map((it) => evaluate(it, '[Date.now(), tab().getName()]'));
    expect([other[0] - one[0], one[1], other[1]]).toEqual([5000, 'Sheet1', 'Other']);
  });

  test(`finds an earlier addition to a built-in ${builtIn}`, () => {
    const host = counting();
    evaluate(host, 'Math.marked = 1');
    expect(evaluate(host.clone(), 'typeof Math.marked')).toBe(builtIn);
  });
});
