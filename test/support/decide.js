// A league with no spreadsheet, for testing the planners in src/league/steps as functions.
// It is the league of `newLeague()`, and `deskOf` is all that knows what a planner is handed.
import { cardsInPlay } from '../../src/league/games/cards';
import { gamesOf } from '../../src/league/games/game';
import { extended, foldEntries, recordsOf } from '../../src/league/journal/fold';
import { matchKey } from '../../src/league/journal/game-ids';
import { hasStarted, momentAt, stampOf, withLaterRules } from '../../src/league/journal/league';
import { receiptFor, tacOpsSealText } from '../../src/league/journal/receipts';
import { defaultSetup } from '../../src/league/setup/setup';
import { planCorrection } from '../../src/league/steps/correction';
import { nextStep } from '../../src/league/steps/next-step';
import { planRuling } from '../../src/league/steps/ruling';
import { changeTo } from '../../src/league/steps/setup-changes';
import { planUndo } from '../../src/league/steps/undo';
import { boardOf } from '../../src/rules/board';
import { startFaction } from '../../src/rules/start';

const NOW = '2027-03-01 12:00';
const ROSTER = { Imperium: ['Ada', 'Bo'], Xenos: ['Cy', 'Di'], Chaos: ['Ed', 'Flo'] };
const FOUNDINGS = [
  ['Imperium', 'The Crown', 'Stockpile', []],
  ['Xenos', 'Deadlands', 'Dig In', ['Cave']],
  ['Chaos', 'Riverlands', 'Scout', ['High Plains', 'Delta']],
].map(([name, home, bonus, bonusLocations]) => ({ name, home, bonus, bonusLocations, rolls: [] }));

function deskOf({ league, typed, results, tacOps }, answers) {
  return {
    draft: 'applied',
    typed: (faction) => typed.filter(({ where }) => where.startsWith(`${faction}!`)),
    results: () =>
      results.map((it, index) => ({
        date: null,
        mission: '',
        deployment: '',
        ...it,
        row: index + 2,
        scored: it.score !== null,
        cells: { attacker: it.id, defender: it.id, score: it.id },
        problems: [],
      })),
    sealedOrders: () => null,
    tacOps: (faction) => tacOps[faction] ?? null,
    chance: () => 0.5,
    live: {
      now: NOW,
      zone: 'Etc/UTC',
      answers,
      recorded: hasStarted(league) ? league : null,
      rowsSeen: () => ({}),
      officer: () => 'The League Master',
    },
  };
}

function startOf({ links = [], caches = [], roster = ROSTER }) {
  const book = defaultSetup();
  const locations = book.locations.map((it) => ({
    ...it,
    supplyCache: it.supplyCache || caches.includes(it.name),
    links: [
      ...it.links,
      ...links.flatMap((ends) => (ends.includes(it.name) ? ends : [])).filter((n) => n !== it.name),
    ],
  }));
  const players = Object.entries(roster).flatMap(([faction, names]) =>
    names.map((name) => ({
      name,
      faction,
      left: false,
      formerFactions: [],
      army: '',
      administratum: '',
      away: [],
    })),
  );
  const setup = { ...book, locations, players };
  const factions = FOUNDINGS.map((it) => startFaction(boardOf(locations), setup.settings, it));
  const names = Object.entries({ location: locations, faction: factions, player: players }).flatMap(
    ([kind, things]) =>
      things.map(({ name }, index) => ({ kind, no: index + 1, name, former: [] })),
  );
  return { kind: 'started', names, setup, foundings: FOUNDINGS, factions };
}

export class PaperLeague {
  typed = [];
  results = [];
  tacOps = {};

  /** Takes changes to the book: more `links` as pairs of names, more `caches`, and another `roster`. */
  constructor(changes = {}) {
    this.records = recordsOf([startOf(changes)]);
  }

  get league() {
    return this.records.league;
  }

  get stamp() {
    return stampOf(this.league);
  }

  faction(name) {
    return this.league.factions.find((it) => it.name === name);
  }

  /** Types this cycle's orders: `[from, target]` for an attack, or an order. */
  order(faction, ...orders) {
    for (const it of orders) {
      const order = Array.isArray(it) ? { action: 'Attack', from: it[0], target: it[1] } : it;
      this.type(faction, { kind: 'order', order: { from: '', ...order } });
    }
    return this;
  }

  /** Types a Requisition, which the close will pay. */
  requisition(faction, player, rp, reason) {
    const requisition = { faction, player, rp, reason, typedIn: this.league.cycle };
    return this.type(faction, { kind: 'Requisition', requisition });
  }

  type(faction, cells) {
    const row = this.typed.length + 1;
    const blank = { cycle: this.league.cycle, order: null, requisition: null, problems: [] };
    this.typed.push({ ...blank, row, where: `${faction}!A${row}`, ...cells });
    return this;
  }

  sealTacOps(faction, tacOps) {
    const [salt, text] = [faction, tacOpsSealText(faction, tacOps)];
    const proof = { sealedAt: NOW, by: 'Spiremaster', salt, text, receipt: receiptFor(salt, text) };
    this.tacOps[faction] = { ...proof, tacOps, late: hasStarted(this.league) };
    return this;
  }

  /** Pays at once, as a Spiremaster does from a page. */
  pay(faction, player, rp) {
    const requisition = { faction, player, rp, reason: 'Relic', typedIn: null };
    const when = { cycle: this.league.cycle, moment: momentAt(this.league) };
    this.record([{ kind: 'spent', inboxId: `payment ${rp}`, ...when, requisition }]);
    return this;
  }

  /** Types a game's score. A match has each side's whole roster, unless `more` differs. */
  score(id, attackerVp, defenderVp, { outcome = '', ...more } = {}) {
    const score = { attackerVp, defenderVp, outcome };
    Object.assign(
      this.results.find((it) => it.id === id),
      { score, ...more },
    );
    return this;
  }

  /** Takes the next step, or this many. Like all that follow, it gives the last plan, and its words as `said`. */
  resolve(steps = 1) {
    if (steps > 1) this.resolve(steps - 1);
    return this.take((desk) => nextStep(this.league, desk));
  }

  rule(what, subject, value, reason = 'Agreed at the club') {
    return this.take((desk) => planRuling(this.league, [{ what, subject, value }], reason, desk));
  }

  correct() {
    return this.take((desk) => planCorrection(this.records, desk));
  }

  undo() {
    return this.take((desk) => planUndo(this.league, this.records.entries, desk));
  }

  get cards() {
    return cardsInPlay(this.league, gamesOf(this.league, deskOf(this, {})));
  }

  /** Someone asks for one of the things in games/requests.ts. A refusal is thrown. */
  ask(person, request, args) {
    const { bookings, sayings = [] } = request(
      { league: this.league, desk: deskOf(this, {}), person },
      args,
    );
    this.book(bookings);
    this.record(sayings);
    return this;
  }

  /** Records a change to the League Master's tabs, and gives its entry. */
  change(parts) {
    const { setup, names } = withLaterRules(this.league);
    const entry = changeTo(this.records, { setup: { ...setup, ...parts }, names, questions: [] });
    this.record([entry]);
    return entry;
  }

  book(bookings = []) {
    for (const { row, booking } of bookings)
      if (row) Object.assign(this.results[row - 2], booking);
      else this.results.push({ key: '', defenderPlayers: [], score: null, ...booking });
  }

  /** Answers Yes to every question, and records the plan unless it is blocked. */
  take(planner, answers = {}) {
    const plan = planner(deskOf(this, answers));
    if (plan.questions) {
      const yes = Object.fromEntries(plan.questions.map(({ id }) => [id, true]));
      return this.take(planner, { ...answers, ...yes });
    }
    const { title = '', lines = [], warnings = [], illegal = [], problems = [] } = plan;
    const notes = [...warnings, ...illegal, ...problems].map((it) => `${it.where}: ${it.cause}`);
    this.book(plan.bookings);
    if (plan.entries) this.record(plan.entries);
    return { ...plan, said: [title, ...lines, ...notes].join('\n') };
  }

  /** Each new game gets a row, which outlasts an undo. */
  record(entries) {
    // Once the first reveal is undone, what is typed is the league again.
    const [start] = this.records.entries;
    const unstarted = !foldEntries([...this.records.entries, ...entries]);
    this.records = extended(this.records, unstarted ? [...entries, start] : entries);
    const { matches = [], pairings = [] } = this.league.cycles.at(-1) ?? {};
    const games = [
      ...matches.map((it) => [it.id, matchKey(it), ROSTER[it.attacker], ROSTER[it.defender]]),
      ...pairings.map(({ id, players }) => [id, '', players.slice(0, 1), players.slice(1)]),
    ];
    for (const [id, key, attackerPlayers, defenderPlayers] of games)
      if (!this.results.some((it) => it.id === id))
        this.results.push({ id, key, attackerPlayers, defenderPlayers, score: null });
  }
}

function after(make, act) {
  return (changes) => {
    const paper = make(changes);
    act(paper);
    return paper;
  };
}

// These are the leagues of the same names in league.js. Chaos attacks in C1-01, and Xenos in C1-02.
export const ordered = (changes) =>
  new PaperLeague(changes)
    .sealTacOps('Imperium', 'Blitz')
    .sealTacOps('Xenos', 'Assault')
    .order('Imperium', ['Bay', 'Sump'], ['Frozen Lake', 'Black Shore'])
    .order('Imperium', ['Road', 'Ash Wastes'], ['Landbridge', 'Slag Heaps'])
    .order('Imperium', { action: 'Train Recruits', target: 'Ada' })
    .order('Xenos', ['Cave', 'Mines'])
    .order('Chaos', ['High Plains', 'Mines']);
export const revealed = after(ordered, (it) => it.resolve());
export const scored = after(revealed, (it) => it.score('C1-01', 45, 40).score('C1-02', 72, 52));
export const settled = after(scored, (it) => it.resolve());
export const closed = after(settled, (it) => it.resolve());
