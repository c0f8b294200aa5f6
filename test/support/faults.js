// Every action that writes is killed, and then done again. Dying at a call that changes nothing
// leaves the same as dying at the next call that does, so by default a spread of those is tried.
// FAULTS=writes tries all of them, and FAULTS=all every call.
import { hash } from 'node:crypto';
import { keepPicture, League, MASTER, SPIREMASTERS } from './league';

// Dying at the picture's writes is in tacmap/sheet.test.js, and drawing it takes most of a step.
if (process.env.FAULTS) keepPicture();

const EXHAUSTIVE = process.env.FAULTS === 'all';
const WRITES =
  /^(?!\w*Builder|HtmlOutput)\w+\.(set|insert|delete|remove|add|clear|replace|protect|put|create$)/;
const SPREAD = 5;
const FORMATS =
  /Font|Background|Wrap|Align|Width|Height|Notes|Format|Validation|Frozen|Color|Gridl/;

export function fatalCalls({ calls }, spread = SPREAD) {
  const numbers = calls.map(({ name }, index) => ({ name, failAt: index + 1 }));
  if (EXHAUSTIVE) return numbers.map(({ failAt }) => failAt);
  const every = process.env.FAULTS === 'writes';
  const writes = numbers.filter(({ name }) => WRITES.test(name) && (every || !FORMATS.test(name)));
  const stride = every ? 1 : Math.max(1, Math.ceil(writes.length / spread));
  return [
    ...writes.filter((_, index) => index % stride === 0).map(({ failAt }) => failAt),
    calls.length,
  ];
}

/** What no tab or view shows: the site's address, the private links, the handles and the Discord ids. */
const UNSEEN = /\/(site$|handles$|link\/|finalLink|ping\/)/;

/** All that people can see or use, less what is random by design: salts, receipts, ids and hashes. */
function readOutcome(league) {
  const tabs = league.host.snapshot().tabs.map(({ name, images, charts, protection }) => ({
    name,
    cells: league.host.values(name).map((row) => (name === 'Journal' ? row.slice(0, 5) : row)),
    pictures: [images.length, charts.length],
    editors: protection?.editors && [...protection.editors].sort(),
  }));
  const ask = (who, call) => League.from(league.host.save()).call(who, call, {}, { stamp: '' });
  const views = [MASTER, SPIREMASTERS.Xenos].map((who) => ask(who, 'view').view);
  const final = tabs.some(({ name }) => name === 'Cataclysm') && ask(MASTER, 'finalView').value;
  const unseen = Object.entries(league.host.properties()).filter(([key]) => UNSEEN.test(key));
  return JSON.parse(
    JSON.stringify({ tabs, views, final, unseen: unseen.sort() }).replace(
      /\b[0-9a-f]{32,}\b|\b[0-9a-f]{12}\b|\b[0-9a-f]{4,8}(-[0-9a-f]{4,12}){2,4}\b/g,
      '…',
    ),
  );
}

const outcomes = new Map();

/** Most deaths leave, and most second tries reach, a state that has been read already. */
function outcomeOf(league) {
  // A read draws no ids, and a few calls more or less exhaust no quota.
  const state = hash('sha1', JSON.stringify({ ...league.host.save(), usage: 0, lastId: 0 }));
  if (!outcomes.has(state)) outcomes.set(state, readOutcome(league));
  return outcomes.get(state);
}

export function survives(make, act, { spread } = {}) {
  const clean = make();
  const before = outcomeOf(clean);
  const run = act(clean, {});
  const expected = outcomeOf(clean);
  expect(run.error).toBeNull();
  expect(expected).not.toEqual(before);
  for (const failAt of fatalCalls(run, spread)) {
    const league = make();
    expect(act(league, { failAt }).error?.message).toMatch(`died at call ${failAt},`);
    let outcome = outcomeOf(league);
    // Someone who sees that it went through after all does not do it a second time.
    if (JSON.stringify(outcome) !== JSON.stringify(expected)) {
      act(league, {});
      outcome = outcomeOf(league);
    }
    expect({ failAt, ...outcome }).toEqual({ failAt, ...expected });
  }
}
