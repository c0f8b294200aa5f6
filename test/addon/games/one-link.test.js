import { WEBHOOK } from '../../support/calls';
import { MASTER, once, revealed } from '../../support/league';

const SCORE = { attackerVp: 10, defenderVp: 20, outcome: '' };
const start = once(revealed);

/** The link for Xenos was made while its Spiremaster cell was blank. */
function linked(Spiremaster) {
  const league = start();
  const keys = league.links('Xenos', 'Di');
  league.type('Factions', { Faction: 'Xenos' }, { Spiremaster });
  league.tick();
  return { league, keys, send: (call, args) => league.visit(keys.Xenos, call, args) };
}

test("a Spiremaster's link acts as their player too, and keeps its powers over the other games", () => {
  const { league, keys, send } = linked('cy');
  expect(send('view').view.viewer).toMatchObject({ player: 'Cy', faction: 'Xenos' });
  expect(send('signUp', { id: 'C1-01', playing: true }).ok).toBe(true);
  expect(send('saveGames', { games: [{ id: 'C1-02', attackerPlayers: ['Di'] }] }).ok).toBe(true);
  for (const id of ['C1-01', 'C1-02']) send('reportScore', { id, score: SCORE });
  expect(league.reports()).toMatchObject([
    { player: 'Cy', side: 'defender' },
    { player: '', faction: 'Xenos', side: 'attacker' },
  ]);
  expect(send('challenge', { opponent: 'Ada' }).ok).toBe(true);
  expect(league.visit(keys.Di, 'view').view).toMatchObject({
    secrets: null,
    viewer: { faction: null },
  });
});

test.each(['Ada', 'A friend'])(
  'it does not act as %s, who does not play for the faction',
  (name) => {
    const { send } = linked(name);
    expect(send('view').view.viewer).toMatchObject({ player: null, faction: 'Xenos' });
    expect(send('signUp', { id: 'C1-01', playing: true }).problems).toEqual([
      "This needs a player's private link.",
    ]);
  },
);

test('the Discord id that was given for the Spiremaster pings the player too', () => {
  const posts = [];
  const { league: offline, keys } = linked('Cy');
  const league = offline.online((it) => (posts.push(String(it.body)), { status: 200, body: '{}' }));
  const id = '123456789012345678';
  league.must(MASTER, 'setWebhook', { address: WEBHOOK });
  league.visit(keys.Xenos, 'setDiscordId', { holder: { role: 'Spiremaster', name: 'Xenos' }, id });
  league.visit(league.links('Ada').Ada, 'challenge', { opponent: 'Cy' });
  expect(posts.join()).toMatch(`<@${id}>`);
});
