// Secrecy by its definition. Two leagues differ only in what Xenos has sealed, and both take the same
// walk. Until the reveal, all that anyone else can get of them must be the same.
import {
  attack,
  bonus,
  closed,
  MASTER,
  newLeague,
  ordered,
  PLAYER,
  SPIREMASTERS,
} from '../../support/league';
import { exported, OPERATIONS, Walk } from '../../support/walk';

const { Xenos, Imperium } = SPIREMASTERS;
const steps = Number(process.env.WALK_STEPS ?? 10);
const seeds = Array.from({ length: Number(process.env.WALKS ?? 1) }, (_, index) => index + 1);

const STARTS = {
  'before the start': [
    newLeague,
    { tacOps: 'Blitz', orders: [attack('Cave', 'Mines')] },
    {
      tacOps: 'Domination',
      orders: [
        attack('Coast', 'Water Plant'),
        attack('Isle', 'Black Shore'),
        bonus('Expedite', 'Hills'),
      ],
    },
  ],
  'in mid-season': [
    closed,
    { orders: [attack('Mines', 'The Scar')] },
    {
      orders: [
        attack('Coast', 'Water Plant'),
        bonus('Train Recruits', 'Cy'),
        bonus('Train Recruits', 'Di'),
      ],
    },
  ],
};

/** Its own payments depend on what its orders hold back, and are its own to make public. */
const { pay, resolve, ...others } = OPERATIONS;
const BEFORE_THE_REVEAL = {
  ...others,
  undo: () => {},
  retake: () => {},
  lostProperties: () => {},
  restore: (walk) => others.restore(walk, ['rule', 'rename']),
  pay: (walk) =>
    pay(Object.assign(Object.create(walk), { faction: () => walk.view.league.factions[0].name })),
  preview: (walk) =>
    walk.click('Resolve Cycle', {
      answer: ({ buttons }) => (buttons.includes('YES') ? 'YES' : 'CANCEL'),
    }),
};

/** What may differ: receipts, and all else that is random. */
const masked = (value) =>
  JSON.stringify(value)
    .replace(/[0-9a-f]{4}(-[0-9a-f]{4}){2}\b/g, 'receipt')
    .replace(/[0-9a-f]{16,}/g, (hex) => `hex${hex.length}`);

function seenByOthers({ league, heard }, keys) {
  const visits = Object.values(keys).map(
    (key) => league.clone().visit(key, 'view', {}, { browser: 'spy' }).view,
  );
  return masked({
    tabs: Object.fromEntries(league.host.tabNames().map((tab) => [tab, league.host.values(tab)])),
    pages: [MASTER, Imperium, PLAYER].map((who) => league.view(who)),
    visits,
    preview: league.clone().visit(keys[''], 'previewStep', { step: { kind: 'next' } }).value,
    json: league.clone().host.visitor().get({ format: 'json' }).text,
    heard: heard.filter(({ by }) => by !== Xenos),
    export: league.clone().call(MASTER, 'seasonRecord').ok && exported(league),
    properties: league.host.properties(),
  });
}

function twinsOf(when, seed) {
  const [make, ...secrets] = STARTS[when];
  return secrets.map(({ tacOps, orders }) => {
    const league = make();
    league.must(MASTER, 'setWebhook', { address: 'https://discord.com/api/webhooks/1/token' });
    if (tacOps) league.must(Xenos, 'sealTacOps', { tacOps });
    league.must(Xenos, 'sealOrders', { orders });
    // The link for Xenos is one that the League Master has kept.
    const keys = { ...league.links('', 'Xenos', 'Cy'), stranger: '' };
    const walk = new Walk(seed, league);
    walk.mayOrder = (faction) => walk.placeOf(faction) !== 1;
    return { walk, keys };
  });
}

const retyping = (tab, where, cells) => (walk) => {
  walk.league.type(tab, where, cells);
  BEFORE_THE_REVEAL.preview(walk);
  walk.click('Apply changes');
};
const score = { attackerVp: 10, defenderVp: 52, outcome: '' };
const rulings = [{ what: 'Holder', subject: 'Mines', value: 'Chaos' }];

test.each([
  ['a ruling', 'in mid-season', (walk) => walk.take({ kind: 'ruling', rulings, reason: 'Fair' })],
  [
    'a correction',
    'in mid-season',
    (walk) => walk.take({ kind: 'correct', game: { id: 'C1-02', score } }),
  ],
  [
    'a rule',
    'in mid-season',
    retyping('Settings', { Setting: 'Train Recruits price' }, { Value: 50 }),
  ],
  [
    'the map',
    'in mid-season',
    retyping('Locations', { Location: 'Hills' }, { 'Supply Cache': 'No' }),
  ],
  [
    'the homes',
    'before the start',
    (walk) => {
      const [xenos, chaos] = ['Xenos', 'Chaos'].map(
        (Faction) => walk.league.rows('Factions', { Faction })[0],
      );
      for (const [{ row }, { Home }] of [
        [xenos, chaos],
        [chaos, xenos],
      ])
        walk.league.type('Factions', row, {
          Home,
          'Starting Bonus': 'Stockpile',
          'Bonus Locations': '',
        });
    },
  ],
])('after a change by %s, everyone is told the same', (_, when, change) => {
  const [one, other] = twinsOf(when, 1).map(({ walk, keys }) => {
    change(walk);
    expect(walk.league.sealLine('Xenos')).toMatch(/^Cycle \d: look again/);
    const asked = seenByOthers(walk, keys);
    walk.league.tickSeal('Xenos');
    expect(walk.league.sealLine('Xenos')).toMatch(/^Cycle \d: sealed but short/);
    return [asked, seenByOthers(walk, keys)].map((it) => JSON.parse(it));
  });
  expect(one).toEqual(other);
});

test.each(Object.keys(STARTS).flatMap((when) => seeds.map((seed) => [when, seed])))(
  '%s, nobody else can tell what Xenos has sealed (seed %i)',
  (when, seed) => {
    const twins = twinsOf(when, seed);
    for (let step = 0; step < steps; step++) {
      for (const { walk } of twins) walk.step(BEFORE_THE_REVEAL);
      const [one, other] = twins.map(({ walk, keys }) => seenByOthers(walk, keys));
      expect([twins[0].walk.log, JSON.parse(one)]).toEqual([twins[1].walk.log, JSON.parse(other)]);
    }
    // The comparison can fail: the reveal tells them apart.
    for (const { walk } of twins) resolve(walk);
    const [one, other] = twins.map(({ walk, keys }) => seenByOthers(walk, keys));
    expect(JSON.parse(one).tabs.Actions).not.toEqual(JSON.parse(other).tabs.Actions);
  },
  Math.max(300_000, steps * 20_000),
);

test("no door's preview of a settle tells whether a hidden TacOps is met", () => {
  const [met, unmet] = ['Blitz', 'Assault'].map((tacOps) => {
    const league = ordered();
    league.must(Imperium, 'sealTacOps', { tacOps });
    league.resolve();
    league.score({ Attacker: 'Xenos' }, 72, 52);
    league.score({ Attacker: 'Chaos' }, 45, 40);
    const step = { kind: 'next' };
    const link = league.visit(league.links('')[''], 'previewStep', { step }).value;
    const sidebar = league.must(MASTER, 'previewStep', { step }).value;
    expect(link.outlook.after.moving).toContain('Mines');
    const [alert] = league.resolve().said.split('Hive War');
    expect(alert).toMatch(
      /^Settle cycle 1\?\nImperium takes [^]*DP afterwards[^]*⚠[^]*scores 10 DP/,
    );
    return { seen: masked([link, sidebar, alert]), dp: league.standing('Imperium').DP };
  });
  expect(met.seen).toBe(unmet.seen);
  expect(met.dp).toBeGreaterThan(unmet.dp);
});
