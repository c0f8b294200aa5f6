import { only, same } from '../../input/data';
import { afterOrder, afterRazing } from '../../rules/bonus-actions';
import { afterLosing, afterVerdicts } from '../../rules/control';
import { holdsIn, houseAction, underdogOf } from '../../rules/house';
import { dpOf } from '../../rules/scoring';
import { changesBetween, knownAs, type Register } from '../setup/names';
import { rulesOf } from '../setup/setup';
import { bank, change } from './bank';
import type {
  AtDawn,
  Closed,
  Entry,
  EntryKind,
  EntryOf,
  Requisition,
  Revealed,
  RevealedOrder,
  Saying,
  Settled,
  SetupChanged,
  Started,
} from './entries';
import { applyRulings } from './fold-rulings';
import { historyOf, isSaying, isStep, withParts, type Shelved } from './history';
import {
  cycleInPlay,
  hasStarted,
  momentAt,
  nextOnShelf,
  type Cycle,
  type League,
  type Roll,
} from './league';
import { joined, registerOf } from './stored';

function inPlay(league: League): Cycle {
  const cycle = cycleInPlay(league);
  if (!cycle) throw new Error(`The Journal goes on with cycle ${league.cycle} before its reveal.`);
  return cycle;
}

function play(league: League, order: RevealedOrder): void {
  if (order.price > 0) bank(league, order.faction, -order.price, { order });
  change(league, order.faction, (it) => afterOrder(it, { ...order, price: 0 }));
}

function pay(
  league: League,
  requisition: Requisition,
  cycle = league.cycle,
  moment = momentAt(league),
): void {
  bank(league, requisition.faction, 0 - requisition.rp, { requisition });
  league.requisitions.push({ ...requisition, cycle, moment });
}

function start(
  { setup, foundings, factions }: Started,
  names: Register,
  shelf: readonly Shelved[],
  sayings: readonly Saying[],
): League {
  const league: League = {
    setup,
    names,
    foundings,
    start: factions,
    factions: factions.map((faction) => ({ ...faction, rp: 0 })),
    cycle: 1,
    phase: 'orders',
    cycles: [],
    ledger: [],
    debts: [],
    requisitions: [],
    rulings: [],
    sayings,
    pledges: [],
    pledgesKnown: false,
    crowned: null,
    mapRulings: [],
    ruledSinceClose: false,
    shelf,
  };
  for (const { name, rp } of factions) {
    const stockpile = foundings.some((it) => it.name === name && it.bonus === 'Stockpile');
    if (rp > 0) bank(league, name, rp, { start: stockpile ? 'Stockpile' : 'bank' });
  }
  return league;
}

function changeSetup(league: League, { changes, mapNotes }: SetupChanged): void {
  const before = league.setup.locations;
  const players = [...league.setup.players, ...(changes.players ?? [])];
  if (changes.houseRules && cycleInPlay(league)) league.revealedRules ??= league.setup.houseRules;
  league.setup = {
    ...withParts(league.setup, changes),
    players: [...new Map(players.map((it) => [it.name, it])).values()],
  };
  if (!changes.locations) return;
  const text = mapNotes.join('. ');
  league.mapRulings.push({ cycle: league.cycle, moment: momentAt(league), text, before });
  league.ruledSinceClose = true;
  const mapped = new Set(changes.locations.map(({ name }) => name));
  league.factions = league.factions.map((faction) =>
    afterLosing(
      faction,
      faction.holds.filter((location) => !mapped.has(location)),
    ),
  );
}

function pledge(league: League, { faction, receipt, from }: League['pledges'][number]): void {
  if (!league.pledges.some((it) => it.receipt === receipt))
    league.pledges = [...league.pledges, { faction, receipt, from }];
}

function afterRoll(rolls: readonly Roll[], saying: Saying): readonly Roll[] {
  if (saying.kind !== 'said' || !('key' in saying.word)) return rolls;
  const { id, player, word } = saying;
  const { key, unit, dice } = word;
  if (word.what === 'roll') return [...rolls, { id, player, key, unit, dice, faces: word.faces }];
  const more = word.what === 'reroll' ? { again: word.faces } : { reason: word.reason };
  return rolls.map((it) => (it.key === key ? { ...it, ...more } : it));
}

function reveal(
  league: League,
  { cycle, terms, submissions, orders, matches, pledges, gone }: Revealed,
): void {
  if (cycle === 1) league.pledgesKnown = pledges !== undefined;
  for (const it of pledges ?? []) pledge(league, { ...it, from: cycle });
  for (const order of orders) play(league, order);
  league.factions = league.factions.map((it) => afterRazing(it, orders));
  league.phase = 'matches';
  league.crowned = null;
  league.cycles.push({
    number: cycle,
    terms,
    submissions,
    orders,
    matches,
    fought: league.factions,
    settings: league.setup.settings,
    underdog: underdogOf(league.factions),
    actions: [...new Set(orders.flatMap(({ action }) => houseAction(league.setup, action) ?? []))],
    houseRules: league.setup.houseRules.filter((it) => holdsIn(it, cycle)),
    games: [],
    verdicts: [],
    scores: [],
    proofs: [],
    owing: [],
    pairings: [],
    decisions: league.sayings.flatMap((it) =>
      it.kind === 'decided' && it.cycle === cycle ? it : [],
    ),
    rolls: league.sayings.filter((it) => it.cycle === cycle).reduce(afterRoll, []),
    miscounted: [],
    retold: false,
    gone: gone ?? league.setup.players.filter(({ left }) => left).map(({ name }) => name),
    intel: [],
    income: [],
    earned: [],
    end: null,
  });
}

function fortify(league: League, { order, matches }: AtDawn): void {
  const cycle = inPlay(league);
  play(league, order);
  cycle.orders = [...cycle.orders, order];
  cycle.matches = cycle.matches.map((it) =>
    matches.includes(it.id) ? { ...it, fortified: true } : it,
  );
}

function say(league: League, entry: Saying): void {
  const cycle = league.cycles[entry.cycle - 1];
  league.sayings = [...league.sayings, entry];
  if (cycle) cycle.rolls = afterRoll(cycle.rolls, entry);
  if (cycle && entry.kind === 'decided') cycle.decisions = [...cycle.decisions, entry];
}

function settle(league: League, entry: Settled): void {
  const { verdicts, scores } = entry;
  const outcome = only(entry, 'games', 'verdicts', 'scores', 'proofs', 'owing', 'pairings');
  Object.assign(inPlay(league), outcome, {
    fought: league.factions,
    settings: league.setup.settings,
  });
  for (const score of scores) {
    change(league, score.faction, (it) => ({
      ...afterVerdicts(it, verdicts),
      dp: it.dp + dpOf(score),
    }));
  }
  league.phase = 'recon';
}

function close(league: League, entry: Closed): void {
  const cycle = inPlay(league);
  for (const income of entry.income) bank(league, income.faction, income.rp, { income });
  cycle.earned = entry.earned ?? [];
  for (const earned of cycle.earned) bank(league, earned.faction, earned.rp, { earned });
  for (const requisition of entry.requisitions) pay(league, requisition);
  league.factions = league.factions.map((it) => ({
    ...it,
    intelLeader: it.name === entry.intelLeader,
  }));
  cycle.games = [...cycle.games, ...entry.games];
  cycle.intel = entry.intel;
  cycle.income = entry.income;
  cycle.end = league.factions;
  league.ruledSinceClose = false;
  league.revealedRules = undefined;
  league.cycle++;
  league.phase = 'orders';
}

function outOfPlace(_: League, { kind }: Entry): never {
  throw new Error(`An entry of the kind "${kind}" cannot come here.`);
}

const FOLDS: { readonly [K in EntryKind]: (league: League, entry: EntryOf<K>) => unknown } = {
  started: outOfPlace,
  setup: changeSetup,
  revealed: reveal,
  atDawn: fortify,
  decided: say,
  said: say,
  caughtUp: () => undefined,
  settled: settle,
  closed: close,
  spent: (league, { requisition, cycle, moment }) => pay(league, requisition, cycle, moment),
  ruling: applyRulings,
  crowned: (league, entry) => (league.crowned = entry),
  pledged: pledge,
  reopened: outOfPlace,
  rehearsal: outOfPlace,
  undo: outOfPlace,
};

function apply<K extends EntryKind>(league: League, kind: K, entry: EntryOf<K>): void {
  FOLDS[kind](league, entry);
}

/** Until an undone step is taken again, the rules that it first had are those that hold. */
function holdFirstRules(league: League): void {
  const later = league.laterRules ?? rulesOf(league.setup);
  const first = nextOnShelf(league)?.rules ?? later;
  league.setup = { ...league.setup, ...first };
  league.laterRules = same(first, later) ? undefined : later;
}

/** The league after more entries, which must rename nothing. The one that is passed in stays as it was. */
export function advance(before: League, entries: readonly Entry[]): League {
  const league: League = {
    ...before,
    cycles: before.cycles.map((cycle) => ({ ...cycle })),
    ledger: [...before.ledger],
    requisitions: [...before.requisitions],
    rulings: [...before.rulings],
    mapRulings: [...before.mapRulings],
  };
  for (const entry of entries) apply(league, entry.kind, entry);
  if (hasStarted(league) && !cycleInPlay(league)) {
    league.phase = league.cycle > league.setup.schedule.length ? 'over' : 'orders';
  }
  if (league.phase !== 'over') league.crowned = null;
  if (league.shelf.length > 0) holdFirstRules(league);
  return league;
}

/** Those that count, but for sayings. A payment that stood through an undo goes behind the step that it followed, once that is taken again. */
export function standingEntries(entries: readonly Entry[]): Entry[] {
  let steps = 0;
  const timed = historyOf(entries).standing.flatMap(({ entry }) => {
    if (isSaying(entry)) return [];
    if (isStep(entry)) steps++;
    const early = entry.kind === 'spent' && entry.moment > steps;
    return { entry, at: early ? entry.moment + 0.5 : steps };
  });
  return timed.sort((a, b) => a.at - b.at).map(({ entry }) => entry);
}

/** Null until the league has started. */
export function foldEntries(entries: readonly Entry[]): League | null {
  const { standing, shelf } = historyOf(entries);
  const sayings = standing.map(({ entry }) => entry).filter(isSaying);
  const [first, ...rest] = standingEntries(entries);
  if (first?.kind !== 'started') return null;
  const league = advance(start(first, registerOf(entries), shelf, sayings), rest);
  return entries[0]?.kind === 'rehearsal' ? { ...league, rehearsal: true } : league;
}

/** Entries in today's names, and the league that they come to. */
export interface Records {
  readonly entries: readonly Entry[];
  readonly league: League;
}

export function recordsOf(entries: readonly Entry[]): Records {
  const league = foldEntries(entries);
  if (!league) throw new Error('The entries do not start the league.');
  return { entries, league };
}

export function extended(records: Records, more: readonly Entry[]): Records {
  return more.length === 0 ? records : recordsOf(joined(records.entries, more));
}

/** The same league, with everything called as this register calls it. */
export function underNames(records: Records, names: Register): League {
  const changes = changesBetween(records.league.names, names);
  if (!changes.some(({ kind, no }) => knownAs(records.league.names, kind, no)))
    return { ...records.league, names };
  return extended(records, [
    { kind: 'setup', names: changes, changes: {}, notes: [], mapNotes: [] },
  ]).league;
}
