// A seeded walk over everything that people do to a league. It chooses by public facts alone, so
// two leagues that differ only in a secret take the same walk.
import { seasonTexts, unpack, zipOf } from '../../sidebar/season/archive';
import { cardsInPlay } from '../../src/league/games/cards';
import { positionOf } from '../../src/league/journal/league';
import { openTurn, options, playOrder } from '../../src/rules/turn';
import { pick, seeded } from '../../src/strategy/random';
import { mapArt } from './calls';
import { findAndReplace } from './find-and-replace';
import { League, MASTER, newLeague, once, PLAYER, SPIREMASTERS } from './league';

const ADDRESSES = Object.values(SPIREMASTERS);
const START_RP = 12;
const FIRST = { Players: 'Name', Locations: 'Location', Factions: 'Faction' };
const NEW_NAMES = ['=Zoë', 'May 4', 'Ann & Bo', "O'Neil", '#7', 'Ash, Dust', 'Ünit'];

const start = once(() => {
  const league = newLeague();
  league.type('Settings', { Setting: 'Starting bank' }, { Value: START_RP });
  league.type('Settings', { Setting: 'Attacks' }, { Value: 2 });
  for (const [faction, from] of Object.entries({ Xenos: 'Cave', Chaos: 'High Plains' })) {
    league.type('Locations', { Location: from }, { Links: 'Mines, Road' });
    league.must(SPIREMASTERS[faction], 'sealTacOps', { tacOps: 'Assault' });
  }
  return league;
});

export const blankLeague = once(() => {
  const league = League.blank({ seed: 2 });
  league.click('Set up league');
  league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'No' });
  return league;
});

export const exported = (league) => seasonTexts(league.clone().must(MASTER, 'seasonRecord').value);
export const sent = (texts) => ({ files: unpack([['season.zip', zipOf(texts)]], []) });

export function imported(texts) {
  const league = blankLeague();
  league.must(MASTER, 'importSeason', sent(texts));
  return league;
}

/** What a cycle pays, worked out afresh from the map and the games. */
function incomeOf({ setup }, { end, games, orders }, faction) {
  const { holds, hive, name } = end[faction];
  const site = (at) => setup.locations.find((it) => it.name === at);
  const fed = [hive];
  for (const at of fed)
    fed.push(...site(at).links.filter((it) => holds.includes(it) && !fed.includes(it)));
  const caches = fed.filter((at) => site(at).supplyCache);
  const doubled = orders.filter(
    (it) => it.action === 'Expedite' && it.faction === name && caches.includes(it.target),
  );
  const seats = games
    .filter(({ outcome }) => outcome === '')
    .flatMap((it) => [
      ...it.attackerPlayers.map((player) => [player, it.attacker]),
      ...it.defenderPlayers.map((player) => [player, it.defender]),
    ]);
  const paid = seats.filter(
    ([player, side], at) =>
      side === name && seats.slice(0, at).filter(([other]) => other === player).length < 2,
  );
  return caches.length + doubled.length + paid.length;
}

export const attacksIn = (orders) => orders.filter(({ action }) => action === 'Attack').length;

const VOID = { attackerVp: 0, defenderVp: 0, outcome: 'Void' };

export class Walk {
  constructor(seed, league = start()) {
    this.league = league;
    this.random = seeded(seed);
    this.log = [];
    /** All that anyone was told on the way, by whom. */
    this.heard = [];
    this.names = 0;
    this.view = league.view();
    // The walk's own tally, by each faction's place: what always stands, and what each step and
    // ruling that stands has changed.
    this.paid = [-6, 0, 0].map((stockpile) => stockpile - START_RP);
    this.steps = [];
    this.rulings = [];
    this.seals = new Map();
    this.changed = new Set();
  }

  pick = (items) => (items.length > 0 ? pick(items, this.random) : undefined);
  upTo = (most) => Math.floor(this.random() * (most + 1));
  placeOf = (faction) => this.view.league.factions.findIndex(({ name }) => name === faction);
  leaderOf = (faction) => ADDRESSES[this.placeOf(faction)];
  faction = () => this.pick(this.view.league.factions).name;
  player = (faction) =>
    this.pick(
      this.view.league.setup.players.filter(
        (it) => !it.left && it.faction === (faction ?? it.faction),
      ),
    )?.name;
  newName = () => `${this.pick(NEW_NAMES)} ${++this.names}`;
  score = () => ({
    attackerVp: this.upTo(100),
    defenderVp: this.upTo(100),
    outcome: this.pick(['', '', '', '', 'Void', 'Defender forfeits']),
  });

  cards() {
    const { league, games } = this.view;
    return cardsInPlay(league, games).filter(({ open }) => open);
  }

  reported = () => this.cards().filter(({ report }) => report);

  /** Previews a step from a page, and takes it unless there is a question. */
  take(step) {
    const { fingerprint } = this.league.call(MASTER, 'previewStep', { step }).value ?? {};
    if (fingerprint) this.call(MASTER, 'takeStep', { step, fingerprint });
  }

  /** A call that may be refused. */
  call(by, call, args) {
    const { ok, problems, value } = this.league.call(by, call, args);
    this.heard.push({ by, call, problems, value });
    return ok;
  }

  /** The same from a player's link, if they are still in the league. */
  visit(player, call, args) {
    const present = this.view.league.setup.players.some((it) => it.name === player && !it.left);
    return present && this.league.visit(this.league.links(player)[player], call, args).ok;
  }

  click(caption, options) {
    const run = this.league.click(caption, options);
    this.heard.push({ by: MASTER, call: caption, problems: [run.said] });
    return run;
  }

  /** Types over the row that has this thing's number, as its name may be waiting to be recorded. */
  type(tab, name, cells) {
    const [row] = this.league.rows(tab, { [FIRST[tab]]: name });
    const asText = Object.entries(cells).map(([header, it]) => [header, it && `'${it}`]);
    if (row) this.league.type(tab, row.row, Object.fromEntries(asText));
  }

  /** A walk may leave one faction's orders alone. */
  mayOrder = () => true;

  ordersFor(faction) {
    let turn = openTurn(positionOf(this.view.league), faction);
    const actions = ['Attack', 'Attack', this.pick(['FOB', 'Train Recruits', 'Expedite'])];
    for (const action of actions) {
      const order = this.pick(options(turn, action));
      if (order) turn = playOrder(turn, order);
    }
    return turn.played.map(({ action, from, target }) => ({ action, from, target }));
  }

  seal(faction) {
    const orders = this.ordersFor(faction);
    if (this.mayOrder(faction)) this.call(this.leaderOf(faction), 'sealOrders', { orders });
  }

  seat(card) {
    const side = (faction, named) =>
      named.length > 0 ? named : [this.player(faction) ?? []].flat();
    return {
      id: card.id,
      attackerPlayers: side(card.attacker, card.attackerPlayers),
      defenderPlayers: side(card.defender, card.defenderPlayers),
    };
  }

  /** What a League Master does to get the next step taken. Gives whether it was. */
  goOn() {
    const before = this.league.events().length;
    const { league, seals } = this.view;
    for (const { id } of this.reported())
      this.call(MASTER, 'settleReport', { id, score: this.score(), reason: 'I watched' });
    // R2: a change of sides can leave a Recon game within one faction.
    for (const { Match: id, Status } of this.league.rows('Results'))
      if (Status.startsWith('✗ Both play for'))
        this.call(MASTER, 'settleReport', { id, score: VOID, reason: 'They are allies now' });
    const unplayed = this.cards().filter(
      (it) => !it.score && it.attacker && !it.report && !it.late,
    );
    const games = unplayed.map((it) => ({ ...this.seat(it), score: this.score() }));
    if (games.length > 0) this.call(MASTER, 'saveGames', { games });
    if (league.phase === 'orders')
      for (const { faction, orders } of seals) if (!orders) this.seal(faction);
    if (league.phase === 'over') this.click('Undo last step');
    // A postponed game's result may come first.
    else if (this.click('Resolve Cycle').titles.at(-1)?.startsWith('Count'))
      this.click('Resolve Cycle');
    return this.league
      .events()
      .slice(before)
      .some((it) => /revealed|settled|closed|Undo/.test(it));
  }

  /** One more thing happens. */
  step(operations = OPERATIONS) {
    const name = this.pick(
      Object.keys(operations).flatMap((it) => Array(WEIGHTS[it] ?? 1).fill(it)),
    );
    this.log.push(name);
    operations[name](this);
    this.look();
  }

  /** By receipt: how many attacks each seal had, and whether its faction was then told of a change. */
  noteSeals() {
    for (const { faction, orders, lookAgain } of this.view.seals) {
      if (!this.seals.has(orders?.receipt)) this.noteSeal(faction, orders);
      if (lookAgain || this.view.draft === 'waiting') this.changed.add(orders?.receipt);
    }
  }

  noteSeal(faction, seal) {
    const orders = seal && this.league.view(this.leaderOf(faction)).secrets?.orders;
    if (orders) this.seals.set(seal.receipt, attacksIn(orders));
  }

  /** Brings the view, and the tally of what steps and rulings did, up to date. */
  look() {
    this.view = this.league.view();
    const { league } = this.view;
    const each = (amount) => league.factions.map(({ name }, place) => amount(name, place));
    const sum = (items, amount) => items.reduce((total, it) => total + amount(it), 0);
    this.noteSeals();
    this.steps = league.cycles.map((cycle, index) => ({
      earned: each((name) => sum(cycle.earned, (it) => (it.faction === name ? it.rp : 0))),
      cost: each((name) => sum(cycle.orders, (it) => (it.faction === name ? it.price : 0))),
      income:
        cycle.end &&
        (this.steps[index]?.income ?? each((_, place) => incomeOf(league, cycle, place))),
    }));
    this.rulings = league.rulings.flatMap(({ rulings }) =>
      rulings.filter(({ what }) => what === 'RP'),
    );
    this.tally = each(
      (name, place) =>
        sum(
          this.steps,
          ({ cost, income, earned }) => (income?.[place] ?? 0) + earned[place] - cost[place],
        ) +
        sum(this.rulings, (it) => (it.faction === name ? it.change : 0)) -
        this.paid[place],
    );
  }
}

const WEIGHTS = { resolve: 9, pay: 2, rename: 2, report: 2, answer: 2 };

export const OPERATIONS = {
  resolve(walk) {
    walk.goOn();
    walk.look();
  },
  seal: (walk) => walk.seal(walk.faction()),
  typeOrders(walk) {
    const [faction, { cycle }] = [walk.faction(), walk.view.league];
    const tab = walk.league.host.tabNames().find((it) => it === faction);
    if (!tab || !walk.mayOrder(faction)) return;
    const rows = walk.ordersFor(faction).map((it) => ({
      Cycle: cycle,
      Action: it.action,
      From: it.from && `'${it.from}`,
      Target: `'${it.target}`,
    }));
    walk.league.append(tab, rows, walk.leaderOf(faction));
    if (walk.upTo(1)) walk.league.tickSeal(tab, walk.leaderOf(faction));
  },
  /** One row is typed over a seal, for this cycle or the last, and neither the box nor the timer may lose an attack by it. */
  slip(walk) {
    const [faction, { cycle }] = [walk.faction(), walk.view.league];
    const [order] = walk.ordersFor(faction).slice(-1);
    const sealed = () => walk.league.view(walk.leaderOf(faction)).secrets;
    const { orders: seal } = walk.view.seals.find((it) => it.faction === faction);
    if (!walk.league.host.tabNames().includes(faction) || !walk.mayOrder(faction)) return;
    if (!order || !seal?.complete || seal.by === 'bot') return;
    const before = sealed();
    const row = {
      Cycle: cycle - walk.upTo(1),
      Action: order.action,
      From: order.from && `'${order.from}`,
      Target: `'${order.target}`,
    };
    walk.league.append(faction, [row], walk.leaderOf(faction));
    walk.league.tickSeal(faction, walk.leaderOf(faction));
    [1, 2].forEach(() => walk.league.tick());
    const after = walk.league.view().seals.find((it) => it.faction === faction).orders;
    if (after.receipt === seal.receipt) expect(sealed().orders).toEqual(before.orders);
    else expect(after.complete).toBe(true);
  },
  bot(walk) {
    const faction = walk.faction();
    if (walk.mayOrder(faction)) walk.call(MASTER, 'sealByBot', { faction });
  },
  lookAgain: (walk) => walk.call(walk.leaderOf(walk.faction()), 'lookAgain'),
  earn(walk) {
    const faction = walk.faction();
    const earned = {
      faction,
      player: walk.player(faction) ?? '',
      rp: 1 + walk.upTo(2),
      reason: `Relic ${walk.log.length}`,
    };
    walk.call(walk.leaderOf(faction), 'bankEarned', earned);
  },
  reopen: (walk) => walk.click('Reopen orders', { answer: walk.league.answers(walk.faction()) }),
  pay(walk) {
    const [faction, rp] = [walk.faction(), walk.upTo(6)];
    const payment = { faction, player: walk.player(faction) ?? '', rp, reason: 'Relic' };
    const id = `payment-${walk.log.length}`;
    if (walk.call(walk.leaderOf(faction), 'spend', { id, ...payment }))
      walk.paid[walk.placeOf(faction)] += rp;
  },
  atDawn(walk) {
    const { match } = walk.pick(walk.cards().filter((it) => it.match)) ?? {};
    if (match)
      walk.call(walk.leaderOf(match.defender), 'declareAtDawn', { location: match.location });
  },
  report(walk) {
    const card = walk.pick(walk.cards().filter(({ attacker }) => attacker));
    if (!card) return;
    walk.call(MASTER, 'saveGames', { games: [walk.seat(card)] });
    walk.call(walk.leaderOf(card.attacker), 'reportScore', { id: card.id, score: walk.score() });
  },
  answer(walk) {
    const { id, defender, report } = walk.pick(walk.reported()) ?? {};
    const dispute = walk.pick([null, 'We played on']);
    if (id)
      walk.call(walk.leaderOf(defender), 'answerReport', { id, score: report.score, dispute });
  },
  withdraw(walk) {
    const { id, attacker } = walk.pick(walk.reported()) ?? {};
    if (id && walk.call(walk.leaderOf(attacker), 'withdrawReport', { id }))
      expect(walk.league.reports().map((it) => it.id)).not.toContain(id);
  },
  reject(walk) {
    const { id } = walk.pick(walk.cards().filter((it) => it.report ?? it.state === 'final')) ?? {};
    if (id && walk.call(MASTER, 'rejectReport', { id, reason: 'Wrong game' }))
      expect(walk.league.view().games.find((it) => it.id === id).state).toMatch(/open|scored/);
  },
  /** Two people have one game's form open. Each saves one part, and then both save the same part. */
  twoForms(walk) {
    const card = walk.pick(walk.cards().filter((it) => it.match && it.state === 'open'));
    if (!card) return;
    const { id, ...seats } = walk.seat(card);
    const save = (by, parts) =>
      walk.call(by, 'saveGames', { games: [{ id, ...parts, was: card }] });
    const date = `2027-04-${10 + (walk.log.length % 19)}`;
    if (!save(MASTER, seats) || date === card.date) return;
    expect([save(PLAYER, { date }), save(MASTER, { date: '2027-05-01' })]).toEqual([true, false]);
    expect(walk.league.view().games.find((it) => it.id === id)).toMatchObject({ ...seats, date });
  },
  recon(walk) {
    const [attackerPlayers, defenderPlayers] = [[walk.player()], [walk.player()]];
    walk.call(MASTER, 'saveGames', {
      games: [{ id: '', attackerPlayers, defenderPlayers, score: walk.score() }],
    });
  },
  rename(walk) {
    const tab = walk.pick(Object.keys(FIRST));
    const was = {
      Players: walk.player,
      Locations: () => walk.pick(walk.view.league.setup.locations).name,
      Factions: walk.faction,
    }[tab]();
    walk.type(tab, was, { [FIRST[tab]]: walk.newName() });
  },
  move: (walk) => walk.type('Players', walk.player(), { Faction: walk.faction() }),
  join: (walk) =>
    walk.league.append('Players', [{ Name: `'${walk.newName()}`, Faction: `'${walk.faction()}` }]),
  leave: (walk) => walk.type('Players', walk.player(), { Left: 'Yes' }),
  map(walk) {
    const { name, supplyCache } = walk.pick(walk.view.league.setup.locations);
    walk.type('Locations', name, { 'Supply Cache': supplyCache ? 'No' : 'Yes' });
  },
  price(walk) {
    const Setting = walk.pick(['FOB price', 'At Dawn price', 'Train Recruits price']);
    walk.league.type('Settings', { Setting }, { Value: walk.upTo(9) });
  },
  apply: (walk) => walk.click('Apply changes'),
  rule(walk) {
    const place = walk.pick(walk.view.league.setup.locations).name;
    const ruling = walk.pick([
      ['RP', walk.faction(), `+${1 + walk.upTo(5)}`],
      ['DP', walk.faction(), '+2'],
      ['Holder', place, walk.faction()],
    ]);
    walk.click('Make a ruling', { answer: walk.league.answers(...ruling, 'Fair is fair') });
  },
  correct(walk) {
    const { id } = walk.pick(walk.view.league.cycles.flatMap(({ games }) => games)) ?? {};
    if (id) walk.take({ kind: 'correct', game: { id, score: walk.score() } });
  },
  undo(walk) {
    for (let deep = walk.upTo(2); deep >= 0; deep--) walk.click('Undo last step');
  },
  /** A step is undone, the rules change, and the step comes out as it did. */
  retake(walk) {
    if (!walk.goOn() || walk.view.league.phase === 'over') return;
    walk.look();
    const banks = () => walk.league.view().league.factions.map(({ rp, dp }) => [rp, dp]);
    const before = banks();
    walk.click('Undo last step');
    walk.league.type('Settings', { Setting: 'DP a Location' }, { Value: 1 + walk.upTo(3) });
    OPERATIONS.price(walk);
    walk.click('Resolve Cycle');
    expect(banks()).toEqual(before);
  },
  /** The script's properties are lost. What was sealed goes with them, and what was said stays. */
  lostProperties(walk) {
    walk.league.tick();
    const { games, league } = walk.league.view();
    if (league.cycles.length === 0) return;
    walk.league = League.from({ ...walk.league.host.save(), properties: {} });
    walk.click('Set up league');
    walk.league.nameSpiremasters(
      Object.fromEntries(
        walk.league.view().league.factions.map(({ name }, at) => [name, ADDRESSES[at]]),
      ),
    );
    const said = (all) => all.map(({ id, state, score, report }) => ({ id, state, score, report }));
    expect(said(walk.league.view().games)).toEqual(said(games));
  },
  /** A player is renamed on all sheets at once, the Journal included. */
  findAndReplace(walk) {
    const name = walk.player();
    if (!/^(Ada|Flo|Zed\d+x)$/.test(name)) return;
    walk.league.tick();
    findAndReplace(walk.league, name, `Zed${++walk.names}x`, { matchCase: true });
    walk.league.tick();
  },
  accident(walk) {
    const [user, tab] = [
      walk.league.host.as(MASTER),
      walk.pick(['Results', 'Players', 'Locations', 'Schedule']),
    ];
    walk.pick([
      () => user.insertRows(tab, 2 + walk.upTo(3)),
      () => user.insertColumns(tab, 2 + walk.upTo(3)),
      () => user.sort(tab, 1 + walk.upTo(3), 2, false),
    ])();
  },
  /** Something is deleted, and Repair brings back what it can. */
  deletion(walk) {
    const { league } = walk;
    const user = league.host.as(MASTER);
    const { row } = walk.pick(league.rows('Results').filter(({ Match }) => Match)) ?? {};
    const header = walk.pick(['Match', 'Status', 'Attacker VP', 'Defender Players', 'Date']);
    walk.pick([
      () => user.deleteTab(walk.pick(['This Cycle', 'Standings', 'Ledger'])),
      () => user.deleteColumns('Results', league.column('Results', header)),
      () => row && user.deleteRows('Results', row),
    ])();
    walk.click('Repair');
  },
  /** A tab's duplicate stays beside it, or takes its place. */
  duplicate(walk) {
    const [user, tab] = [walk.league.host.as(MASTER), walk.pick(['Journal', 'Results', 'Players'])];
    user.duplicateTab(tab);
    const spare = walk.league.host.tabNames().some((it) => it.startsWith(`${tab} spare`));
    if (spare || walk.upTo(1))
      return user.renameTab(`Copy of ${tab}`, `${tab} spare ${walk.log.length}`);
    user.deleteTab(tab);
    user.renameTab(`Copy of ${tab}`, tab);
    walk.click('Repair');
  },
  /** Something happens, and the version from before it is restored. */
  restore(walk, things = ['resolve', 'rule', 'rename', 'recon', 'undo']) {
    // A payment that waits is on no tab, so no version has it.
    if (JSON.stringify(walk.league.host.properties()).includes('/inbox')) walk.league.tick();
    const old = walk.league.clone();
    const { steps } = walk;
    OPERATIONS[walk.pick(things)](walk);
    walk.steps = steps;
    walk.league = walk.league.restoredTo(old);
    walk.click('Repair');
  },
  details(walk) {
    const cells = {
      'Roster Link': walk.pick(['', 'https://a.example']),
      'Roster Updated': `Cycle ${walk.view.league.cycle}`,
    };
    const ticks = walk.pick([[], [2], [1, 3]]).map((cycle) => ({ cycle, away: cycle !== 1 }));
    const by = walk.pick([MASTER, PLAYER]);
    walk.call(by, 'saveDetails', { name: walk.player() ?? '', cells, ticks });
  },
  catchUp(walk) {
    const { id } = walk.pick(walk.cards().filter((it) => it.match && !it.score)) ?? {};
    const step = {
      kind: 'overrun',
      games: id
        ? [{ id, outcome: walk.pick(['Void', 'Attacker forfeits', 'Postponed', 'Postponed']) }]
        : [],
      ends: '',
    };
    walk.take(step);
  },
  pause: (walk) =>
    walk.take({ kind: 'overrun', games: [], ends: '', deadline: `2027-06-${10 + walk.upTo(18)}` }),
  /** Two seated players agree a time by their links, and one may call it off. */
  book(walk) {
    const card = walk.pick(walk.cards().filter((it) => it.match && it.state === 'open'));
    if (!card) return;
    const {
      id,
      attackerPlayers: [one],
      defenderPlayers: [other],
    } = walk.seat(card);
    if (
      !one ||
      !other ||
      !walk.call(MASTER, 'saveGames', {
        games: [walk.seat({ ...card, attackerPlayers: [one], defenderPlayers: [other] })],
      })
    )
      return;
    const time = `2027-04-${10 + walk.upTo(18)} 19:30`;
    if (!walk.visit(one, 'offerTimes', { id, times: [time] })) return;
    if (!walk.visit(other, 'bookTime', { id, time })) return;
    expect(walk.league.view().games.find((it) => it.id === id).date).toBe(time);
    if (walk.upTo(1)) walk.visit(one, 'callOff', { id, date: time });
  },
  /** A roll stands through an undo. */
  roll(walk) {
    const games = walk.view.league.cycles.flatMap((it) => it.games);
    const { id, attackerPlayers: [player] = [] } = walk.pick(games) ?? {};
    const roll = { id, key: `roll-no-${walk.log.length}`, dice: 'D66', unit: 'Boyz' };
    if (!player || !walk.visit(player, 'rollDice', roll)) return;
    walk.visit(player, 'askReroll', { ...roll, reason: 'Cocked' });
    walk.call(MASTER, 'answerReroll', { ...roll, allowed: walk.upTo(1) === 1 });
    const undone = walk.league.clone();
    undone.click('Undo last step');
    const rolls = (league) => league.view().league.cycles[0]?.rolls;
    expect(rolls(undone) ?? rolls(walk.league)).toEqual(rolls(walk.league));
  },
  tell(walk) {
    const cells = {
      Kind: 'Dispatch',
      About: walk.faction(),
      Title: walk.newName(),
      Text: 'War.',
      Link: '',
    };
    walk.call(MASTER, 'writeStory', { cells });
    const { id, attacker } = walk.pick(walk.cards()) ?? {};
    if (id) walk.call(PLAYER, 'writeReport', { id, by: attacker, text: 'A rout.', link: '' });
  },
  houseRule(walk) {
    const rule = { Name: walk.newName(), Kind: 'Underdog', Effect: 'CP', Amount: 1 };
    walk.call(MASTER, 'addHouseRules', { houseRules: [rule] });
  },
  art(walk) {
    if (walk.view.look) walk.call(MASTER, 'removePicture', { kind: 'map' });
    else walk.call(MASTER, 'savePictures', { map: mapArt() });
    walk.call(walk.leaderOf(walk.faction()), 'pictures');
  },
  priceList(walk) {
    if (walk.call(MASTER, 'openPriceList'))
      walk.league.type('Requisitions', { Requisition: 'Relic' }, { RP: walk.upTo(3) });
  },
  /** The final is planned early, and its commanders do their part. */
  final(walk) {
    walk.click('Open the final');
    for (const { name: alliance, players } of walk.league.call(MASTER, 'finalView').value?.battle
      .plan.alliances ?? []) {
      const by = walk.leaderOf(alliance) ?? MASTER;
      const shares = players.map(({ name }, at) => ({ name, points: at === 1 ? 500 : null }));
      walk.call(by, 'finalShares', { alliance, shares });
      walk.call(by, 'finalWarmaster', { alliance, player: walk.pick(players)?.name ?? '' });
    }
    if (walk.upTo(1)) walk.call(MASTER, 'finalDeclare');
  },
  repair: (walk) => walk.click('Repair'),
  tick: (walk) => walk.league.tick(),
};
