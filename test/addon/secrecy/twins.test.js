// Secrecy by its definition. Two leagues differ only in what Xenos has sealed, and both take the same
// walk. Until the reveal, all that anyone else can get of them must be the same.
import {
  attack,
  bonus,
  closed,
  freshContexts,
  MASTER,
  newLeague,
  PLAYER,
  SPIREMASTERS,
} from '../../support/league';
import { exported, OPERATIONS, Walk } from '../../support/walk';

freshContexts();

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

/** What may differ: receipts and all else that is random, and whether the set is legal. */
const masked = (value) =>
  JSON.stringify(value, (key, it) =>
    key === 'illegal' ? it.filter(({ cause }) => !/no longer all legal/.test(cause)) : it,
  )
    .replace(/[0-9a-f]{4}(-[0-9a-f]{4}){2}\b/g, 'receipt')
    .replace(/[0-9a-f]{16,}/g, (hex) => `hex${hex.length}`)
    .replace(/• [^\\]*no longer all legal[^\\]*\\n/g, '')
    .replace(/Illegal orders\\n\\n[^\\]*changes nothing\.\\n/g, '')
    .replace(/illegal ones dropped|legal until now/g, 'legal');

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

test.each(Object.keys(STARTS).flatMap((when) => seeds.map((seed) => [when, seed])))(
  '%s, nobody else can tell what Xenos has sealed (seed %i)',
  (when, seed) => {
    const [make, ...secrets] = STARTS[when];
    const twins = secrets.map(({ tacOps, orders }) => {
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
    for (let step = 0; step < steps; step++) {
      for (const { walk } of twins) walk.step(BEFORE_THE_REVEAL);
      const [one, other] = twins.map(({ walk, keys }) => seenByOthers(walk, keys));
      expect([twins[0].walk.log, JSON.parse(one)]).toEqual([twins[1].walk.log, JSON.parse(other)]);
    }
    // The comparison can fail: the reveal tells them apart.
    for (const { walk } of twins) resolve(walk);
    const [one, other] = twins.map(({ walk, keys }) => seenByOthers(walk, keys));
    expect(JSON.parse(one).tabs['This Cycle']).not.toEqual(JSON.parse(other).tabs['This Cycle']);
  },
  Math.max(300_000, steps * 20_000),
);
