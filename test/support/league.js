// A league in the host, used as people use it: by its tabs, its menu and its dialogs.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { sketchOf } from '../../sidebar/editor/sketch';
import { columnLetter } from '../../src/input/problem';
import { RELEASE } from '../../src/league/view/release';
import { shared } from './shared';

export const BUNDLE = join(__dirname, '../../dist/addon');
export const MASTER = 'master@example.com';
/** An editor of the spreadsheet who has no office in the league. */
export const PLAYER = 'player@example.com';
export const SPIREMASTERS = {
  Imperium: 'imperium@example.com',
  Xenos: 'xenos@example.com',
  Chaos: 'chaos@example.com',
};
export const ROSTER = { Imperium: ['Ada', 'Bo'], Xenos: ['Cy', 'Di'], Chaos: ['Ed', 'Flo'] };

/** Presses OK or Yes. */
export const agree = ({ buttons }) => buttons[0];

export const SITE = 'https://script.google.com/macros/s/deployment/exec';

function offline() {
  throw new Error('Address unavailable');
}

export const attack = (from, target) => ({ action: 'Attack', from, target });
export const bonus = (action, target = '') => ({ action, from: '', target });

// The benchmark runs outside Jest.
export const { Host } = globalThis.perWorker?.resident() ?? require('../../src/host');

/** Asking for a stamp takes a run of its own, and the answer follows from two tabs. */
const stamps = globalThis.perWorker?.stamps ?? new Map();
const stampOf = ({ league: { cycle, phase } }) => `${cycle} ${phase}`;

function stampKey({ host }) {
  const all = host.tabNames();
  const named = all.includes('Journal') && all.includes('Schedule');
  const tabs = named ? all.filter((tab) => /Journal|Schedule/.test(tab)) : all;
  return hash('sha1', JSON.stringify(tabs.map((tab) => [tab, host.values(tab)])));
}

function knownStamp(league) {
  const key = stampKey(league);
  if (!stamps.has(key)) stamps.set(key, league.stamp());
  return stamps.get(key);
}

let fresh = false;

/** Gives every run in this test file a new context, as Google does. */
export function freshContexts() {
  fresh = true;
}

export class League {
  constructor(host) {
    this.host = host;
    if (fresh) host.reuseContexts(false);
  }

  /** From now on Google fails to fire the League Master's edit trigger. A clone has it again. */
  loseEditTrigger() {
    this.host.dropEditTriggers();
    return this;
  }

  /** A spreadsheet with the script in it, and nothing else. Takes any options of the host. */
  static blank(options = {}) {
    const now = new Date('2027-03-01T12:00:00Z');
    const host = new Host({
      project: BUNDLE,
      owner: MASTER,
      now,
      seed: 1,
      fetch: offline,
      ...options,
    });
    host.share(PLAYER, 'editor');
    return new League(host);
  }

  /** From what `host.save()` gave. */
  static from(saved, fetch = offline, project = BUNDLE) {
    return new League(new Host({ project, saved, fetch }));
  }

  clone() {
    return new League(this.host.clone());
  }

  /** Version history brings back the tabs of an earlier clone, and not the script's properties. */
  restoredTo(old) {
    const { tabs, activeTabId } = old.host.save();
    return League.from({ ...this.host.save(), tabs, activeTabId });
  }

  /** From now on Google may refuse calls. Otherwise anything that the script shrugs off is a fault of ours. */
  expectRefusals() {
    this.refusalsExpected = true;
    return this;
  }

  requireSound({ error, logs }, { failAt } = {}) {
    if (failAt) return;
    if (error) throw error;
    const shrugged = logs.find((line) => /^(Not shown|Stopped by Google)/.test(line));
    if (shrugged && !this.refusalsExpected) throw new Error(shrugged);
  }

  /** Clicks and confirms, unless `answer` says otherwise. A crash of the script is thrown. */
  click(caption, { by = MASTER, answer = agree, ...options } = {}) {
    const user = typeof by === 'string' ? this.host.as(by) : by;
    const run = user.click(caption, { answer, ...options });
    this.requireSound(run, options);
    return { ...run, titles: run.dialogs.map((it) => it.title), said: saidIn(run) };
  }

  resolve(options) {
    return this.click('Resolve Cycle', options);
  }

  apply(options) {
    return this.click('Apply changes', options);
  }

  /** Types these replies in a menu item's prompts, in order, and agrees to all else. */
  answers(...replies) {
    return (dialog) =>
      dialog.kind === 'prompt' ? { button: 'OK', text: replies.shift() ?? '' } : agree(dialog);
  }

  /** The timer runs once. */
  tick(options) {
    const [run] = this.host.fireTriggers(options);
    this.requireSound(run, options);
    return run;
  }

  /** The map as the editor has it, each Location with its number. */
  sketch() {
    return sketchOf(this.view().league).locations;
  }

  /** The view with all of the season's history in it. */
  wholeView(by) {
    return this.view(by);
  }

  /** Clicks an item whose prompts are titled by faction, and types that faction's reply in each. */
  reply(caption, replies, options) {
    const answer = (dialog) =>
      dialog.kind === 'prompt'
        ? { button: 'OK', text: replies[dialog.title] ?? '' }
        : agree(dialog);
    return this.click(caption, { answer, ...options });
  }

  /** Makes these the Spiremasters, working in the sheet. */
  nameSpiremasters(addresses = SPIREMASTERS) {
    const spiremasters = Object.entries(addresses).map(([faction, address]) => ({
      faction,
      address,
    }));
    this.must(MASTER, 'nameSpiremasters', { spiremasters, way: 'sheet' });
  }

  addMission(Mission, Type, Deployments = '') {
    this.must(MASTER, 'addMission', { Mission, Type, Link: '', Deployments });
  }

  /** A Spiremaster ticks Seal on their tab. */
  tickSeal(faction, by = SPIREMASTERS[faction]) {
    const row = this.host.values(faction).findIndex(([first]) => first === 'Seal') + 1;
    const run = this.host.as(by).type(faction, `B${row}`, true);
    if (run?.error) throw run.error;
  }

  /** What a faction's tab says of its seals. */
  sealLine(faction) {
    return this.host.values(faction)[this.header(faction).row - 2][0].replaceAll('\n', ' ');
  }

  /** A call from a page, as `by`: an address, or any user or visitor of the host. It asks for the history. */
  call(
    by,
    call,
    args = {},
    { stamp = knownStamp(this), key, browser = key, history = true, poll, ...options } = {},
  ) {
    const user = typeof by === 'string' ? this.host.as(by) : by;
    const run = user.call(
      'hiveWar',
      [JSON.stringify({ release: RELEASE, call, args, stamp, key, browser, history, poll })],
      options,
    );
    this.requireSound(run, options);
    return { ...(run.error ? { ok: false } : JSON.parse(run.value)), run };
  }

  /** The same, but a refusal is thrown. */
  must(by, call, args, options) {
    const reply = this.call(by, call, args, options);
    if (!reply.ok) throw new Error(reply.problems.join('\n'));
    return reply;
  }

  /** Makes private links, and gives their keys by name. A faction's name means its Spiremaster, and an empty one the League Master. */
  links(...names) {
    const factions = this.view().league.factions.map(({ name }) => name);
    const holders = names.map((name) => ({
      role: name === '' ? 'League Master' : factions.includes(name) ? 'Spiremaster' : 'player',
      name,
    }));
    this.must(MASTER, 'setSite', { address: SITE });
    const { value } = this.must(MASTER, 'makeLinks', { holders });
    return Object.fromEntries(
      value.map(({ holder, address }) => [holder.name, address.split('key=')[1]]),
    );
  }

  /** A call from the website, with this key. */
  visit(key, call, args, options) {
    return this.call(this.host.visitor(), call, args, { key, ...options });
  }

  /** The same league, with this standing in for the network. */
  online(fetch) {
    return League.from(this.host.save(), fetch);
  }

  /** What a page would show now, history and all. It is read from a copy, so it changes nothing. */
  view(by = this.host.owner) {
    return this.clone().must(by, 'view', {}, { stamp: '' }).view;
  }

  /** The reports that wait or are disputed, each with its game's id. */
  reports() {
    return this.view().games.flatMap(({ id, report }) => (report ? { id, ...report } : []));
  }

  stamp() {
    return stampOf(this.view());
  }

  /** The header is the first row that has more than a banner and a status in it. */
  header(tab) {
    const values = this.host.values(tab);
    const filled = values.map((line) => line.filter((cell) => cell !== '').length);
    const index = filled.findIndex((count) => count >= Math.min(3, Math.max(...filled)));
    return { row: index + 1, headers: values[index] };
  }

  column(tab, header) {
    const index = this.header(tab).headers.indexOf(header);
    if (index < 0) throw new Error(`${tab} has no column ${header}.`);
    return index + 1;
  }

  /** As a message names a cell, such as "Results!J2". */
  cell(tab, row, header) {
    return `${tab}!${columnLetter(this.column(tab, header) - 1)}${row}`;
  }

  /** The rows below the header as objects, each with its `row` number. `where` picks some. */
  rows(tab, where = {}) {
    const { row, headers } = this.header(tab);
    return this.host
      .values(tab)
      .slice(row)
      .map((line, index) => ({
        ...Object.fromEntries(headers.map((header, column) => [header, line[column]])),
        row: row + index + 1,
      }))
      .filter((it) => Object.entries(where).every(([header, value]) => it[header] === value));
  }

  /** Types cells, by header, in the row with this number or in the one row that matches. */
  type(tab, where, cells, by = MASTER) {
    const rows = typeof where === 'number' ? [{ row: where }] : this.rows(tab, where);
    if (rows.length !== 1) throw new Error(`${rows.length} rows match ${JSON.stringify(where)}.`);
    for (const [header, value] of Object.entries(cells)) {
      const a1 = this.cell(tab, rows[0].row, header).split('!').pop();
      const run = this.host.as(by).type(tab, a1, value);
      if (run?.error) throw run.error;
    }
    return rows[0].row;
  }

  /** Types rows below the last, and gives their numbers. */
  append(tab, rows, by = MASTER) {
    const first = this.host.values(tab).length + 1;
    return rows.map((cells, index) => this.type(tab, first + index, cells, by));
  }

  /** A Spiremaster types orders: `[from, target]` for an attack, or cells by header. */
  order(faction, cycle, orders) {
    const cellsOf = (it) =>
      Array.isArray(it) ? { Action: 'Attack', From: it[0], Target: it[1] } : it;
    const rows = orders.map((it) => ({ Cycle: cycle, ...cellsOf(it) }));
    return this.append(faction, rows, SPIREMASTERS[faction]);
  }

  /** A player enters a score on Results, or the League Master on a settled row, with each side's whole roster unless `cells` differ. */
  score(where, attackerVp, defenderVp, cells = {}) {
    const [{ Attacker, Defender, row }] = this.rows('Results', where);
    const open = this.host
      .as(PLAYER)
      .canEdit('Results', row, this.column('Results', 'Attacker VP'));
    const result = {
      'Attacker Players': ROSTER[Attacker].join(' & '),
      'Defender Players': ROSTER[Defender].join(' & '),
      'Attacker VP': attackerVp,
      'Defender VP': defenderVp,
    };
    return this.type('Results', where, { ...result, ...cells }, open ? PLAYER : this.host.owner);
  }

  events() {
    return this.rows('Journal').map((it) => it.Event);
  }

  standing(faction) {
    return this.rows('Standings', { Faction: faction })[0];
  }

  tab(name) {
    return this.host.snapshot().tabs.find((tab) => tab.name === name);
  }

  /** All that a run could change, for showing that it changed nothing. */
  everything() {
    // This one only says how much the next preview must read.
    const all = Object.entries(this.host.properties()).filter(
      ([key]) => !key.endsWith('/allRecorded'),
    );
    return { tabs: this.host.snapshot().tabs, properties: Object.fromEntries(all) };
  }
}

/** What Check this sheet gave to be copied. */
export const reportIn = ({ pages }) =>
  JSON.parse(decodeURIComponent(/data-boot="(.*?)"/.exec(pages[0].html)[1])).report;

function saidIn({ dialogs, toasts }) {
  return [...dialogs, ...toasts].map(({ title, message }) => `${title}\n${message}`).join('\n');
}

/** Builds a league once, and hands each test its own copy. */
export function once(build) {
  let built;
  return () => (built ??= build()).clone();
}

let pictured = false;

/**
 * Leaves the TacMap's picture on in the ready-made leagues of this test file. It is otherwise off,
 * because drawing it takes nine tenths of a step.
 */
export function keepPicture() {
  pictured = true;
}

/** Like `once`, for a league that many test files start from. */
function readyMade(name, build) {
  return () => League.from(shared(`${name} ${pictured}`, () => build().host.save()));
}

/** What Set up league makes of a blank spreadsheet. */
export const justSetUp = readyMade('justSetUp', () => {
  const league = League.blank();
  league.click('Set up league');
  if (!pictured) league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'No' });
  return league;
});

/** The book's three factions with `ROSTER` and `SPIREMASTERS`, waiting for their first orders. */
export const newLeague = readyMade('newLeague', () => {
  const league = justSetUp();
  league.append(
    'Players',
    Object.entries(ROSTER).flatMap(([Faction, names]) => names.map((Name) => ({ Name, Faction }))),
  );
  const bonuses = {
    Imperium: ['Stockpile', ''],
    Xenos: ['Dig In', 'Cave'],
    Chaos: ['Scout', 'High Plains, Delta'],
  };
  for (const [Faction, [bonus, sites]] of Object.entries(bonuses)) {
    league.type('Factions', { Faction }, { 'Starting Bonus': bonus, 'Bonus Locations': sites });
  }
  league.nameSpiremasters();
  league.click('Set up league');
  return league;
});

/** Xenos and Chaos both go for Mines, and Imperium takes four Locations unopposed. */
export const ordered = readyMade('ordered', () => {
  const league = newLeague();
  league.reply('Choose hidden TacOps', { Imperium: 'Blitz' }, { by: SPIREMASTERS.Imperium });
  league.reply('Choose hidden TacOps', { Xenos: 'Assault' }, { by: SPIREMASTERS.Xenos });
  league.order('Imperium', 1, [
    ['Bay', 'Sump'],
    ['Frozen Lake', 'Black Shore'],
    ['Road', 'Ash Wastes'],
    ['Landbridge', 'Slag Heaps'],
    { Action: 'Train Recruits', Target: 'Ada' },
  ]);
  league.order('Xenos', 1, [['Cave', 'Mines']]);
  league.order('Chaos', 1, [['High Plains', 'Mines']]);
  return league;
});

export const revealed = readyMade('revealed', () => {
  const league = ordered();
  league.resolve();
  return league;
});

/** One win each at Mines, where Xenos has more VP. Imperium's players have not played. */
export const scored = readyMade('scored', () => {
  const league = revealed();
  league.score({ Attacker: 'Xenos' }, 72, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  return league;
});

export const settled = readyMade('settled', () => {
  const league = scored();
  league.resolve();
  return league;
});

/** Cycle 2 is open. Recon was waived. */
export const closed = readyMade('closed', () => {
  const league = settled();
  league.resolve();
  return league;
});
