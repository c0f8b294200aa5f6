// What people do, by each way in, and what each thing costs.
import { costOf } from '../../test/support/cost';
import { League, MASTER, PLAYER, SPIREMASTERS } from '../../test/support/league';

const { Xenos } = SPIREMASTERS;
const SCORE = { attackerVp: 61, defenderVp: 40, outcome: '' };
const NEXT = { step: { kind: 'next' } };

const click = (at, caption) => ({ at, run: (league, _, on) => league.click(caption, on) });

/** Each gives a call and its arguments, from the league's facts and the last reply. A key makes it a link's. */
const page = (at, who, ...calls) => ({
  at,
  waits: calls.length,
  run(league, facts, on) {
    const key = facts.keys[who];
    const options = {
      ...on,
      key,
      stamp: `${facts.cycle} ${at === 'seated' ? 'matches' : at}`,
      history: false,
    };
    const by = key === undefined ? who : league.host.visitor();
    return calls.reduce(
      (last, next) => league.must(by, ...next(facts, last?.value), options),
      undefined,
    ).run;
  },
});
const view = () => ['view', {}];
const seal = ({ orders }) => ['sealOrders', { orders }];
const step = [
  () => ['previewStep', NEXT],
  (_, { fingerprint }) => ['takeStep', { ...NEXT, fingerprint }],
];

const typing = (at, tab, by, row, header, value) => ({
  at,
  run(league, facts, on) {
    const a1 = league.cell(tab, row(league, facts), header).split('!').pop();
    return league.host.as(by).type(tab, a1, value, { ...on, installed: on });
  },
});
const tick = (minutes) => ({
  at: 'quiet',
  run(league, _, on) {
    league.host.advance(minutes * 60_000);
    return league.tick(on);
  },
});
const gameRow = ({ host }, { game }) => host.values('Results').findIndex(([id]) => id === game) + 1;

export const ACTIONS = {
  'Menu: Set up league': click('blank', 'Set up league'),
  'Menu: Repair': click('recon', 'Repair'),
  'Menu: reveal': click('orders', 'Resolve Cycle'),
  'Menu: settle': click('matches', 'Resolve Cycle'),
  'Menu: close': click('recon', 'Resolve Cycle'),
  'Menu: undo': click('recon', 'Undo last step'),
  'Sidebar: open': page('matches', MASTER, view),
  'Sidebar: seal': page('orders', Xenos, seal),
  'Sidebar: save a date': page('matches', PLAYER, ({ game }) => [
    'saveGames',
    { games: [{ id: game, date: '2027-03-14' }] },
  ]),
  'Sidebar: settle': page('matches', MASTER, ...step),
  'Sidebar: export': page('recon', MASTER, () => ['seasonRecord', {}]),
  'Link: open, cold': page('recon', 'player', view),
  'Link: open, warm': page('matches', 'player', view),
  'Link: report a score': page('seated', 'player', ({ game }) => [
    'reportScore',
    { id: game, score: SCORE },
  ]),
  'Link: settle': page('matches', 'League Master', ...step),
  'Typing: a score': typing('matches', 'Results', PLAYER, gameRow, 'Attacker VP', 77),
  'Typing: an order': typing(
    'orders',
    'Xenos',
    Xenos,
    ({ host }) => host.values('Xenos').length + 1,
    'Action',
    'FOB',
  ),
  'Typing: an army': typing('matches', 'Players', MASTER, () => 2, 'Army', 'Orks'),
  'Timer: a full look': tick(120),
  'Timer: nothing new': tick(15),
};

/** Milliseconds, from the middle of what users have published. Only getLastRow has a figure, so it stands for any round trip. */
const MODEL = [
  [({ flushes }) => flushes, 280],
  [({ name }) => /^Properties\.get/.test(name), 30],
  [({ name }) => /^Properties\./.test(name), 62],
  [({ name }) => /^Cache\.get/.test(name), 12],
  [({ name }) => /^Cache\./.test(name), 75],
  [({ name }) => name === 'Utilities.computeDigest', 4],
  [({ roundTrip }) => roundTrip, 160],
];
const PAGE_CALL_MS = 2000;

/** Runs in a process of its own, so that the script starts cold and the peak of memory is its own. */
export function measure(name, saved, facts) {
  const [league, { run, waits = 0 }, calls] = [League.from(saved), ACTIONS[name], []];
  globalThis.gc();
  const [cpu, rss] = [process.cpuUsage(), process.memoryUsage.rss()];
  const { value } = run(league, facts, { onCall: (call) => calls.push(call) }) ?? {};
  const { user, system } = process.cpuUsage(cpu);
  return {
    ...costOf({ calls, value }),
    ms: (user + system) / 1000,
    megabytes: Math.max(0, process.resourceUsage().maxRSS * 1024 - rss) / 2 ** 20,
    googleMs: calls.reduce(
      (sum, call) => sum + (MODEL.find(([fits]) => fits(call))?.[1] ?? 0),
      waits * PAGE_CALL_MS,
    ),
  };
}
