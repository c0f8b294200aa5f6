import { lastCycleOf, positionOf, scoredTacOps } from '../../../src/league/journal/league';
import { abridged } from '../../../src/league/view/abridged';
import { closed, MASTER, once, PLAYER, SPIREMASTERS } from '../../support/league';
import { samplePlayed } from '../../support/sample';

const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
const FIRST = { history: false, stamp: '' };

describe('a first screen', () => {
  const sample = once(samplePlayed);

  test("gets at most 40 KB at the sample's end, with its story and the starter pack, in the sidebar and on the site", () => {
    const league = sample();
    league.must(league.host.owner, 'addStarterPack');
    const replies = [
      league.call(league.host.owner, 'view', {}, FIRST),
      league.visit('', 'view', {}, FIRST),
    ];
    for (const { view, run } of replies) {
      expect(view.league.lastCycle.number).toBe(7);
      expect(Buffer.byteLength(run.value)).toBeLessThan(40_000);
    }
  });

  test('gets hardly more after ten times as many cycles', () => {
    const view = sample().view();
    const { league } = view;
    const tenfold = (all) => Array.from({ length: 10 }, () => all).flat();
    const cycles = tenfold(league.cycles).map((it, index) => ({
      ...it,
      number: index + 1,
      scores: it.scores.map((score) => (index < 7 ? score : { ...score, tacOps: null })),
    }));
    const long = {
      ...league,
      cycle: 71,
      cycles,
      ledger: tenfold(league.ledger),
      requisitions: tenfold(league.requisitions),
      rulings: tenfold(league.rulings),
    };
    expect(bytes(abridged({ ...view, league: long })) - bytes(abridged(view))).toBeLessThan(100);
  });

  test('has the present as it is, and no past that could be read as empty', () => {
    const whole = sample().view();
    const { league } = JSON.parse(JSON.stringify(abridged(whole)));
    const scored = (it) => it.factions.map(({ name }) => scoredTacOps(it, name));
    expect(scored(whole.league)).not.toEqual([null, null, null]);
    expect(scored(league)).toEqual(scored(whole.league));
    expect(positionOf(league).factions).toEqual(positionOf(whole.league).factions);
    expect(lastCycleOf(league)).toEqual(whole.league.cycles[6]);
    for (const part of ['cycles', 'ledger', 'requisitions', 'rulings', 'mapRulings'])
      expect(league).not.toHaveProperty(part);
  });
});

describe('what each role is sent', () => {
  const league = once(() => {
    const it = closed();
    it.append('Players', [{ Name: 'Mistake', Faction: 'Chaos' }]);
    it.type('Players', { Name: 'Cy' }, { Administratum: 'cy_private', Away: '2, 6' });
    it.type('Players', { Name: 'Ed' }, { Away: '2' });
    it.apply();
    it.type('Players', { Name: 'Di' }, { Name: 'Diana' });
    it.apply();
    it.type('Players', { Name: 'Mistake' }, { Name: '', Faction: '' });
    it.apply();
    return it;
  });
  const PRIVATE = /cy_private|Mistake|"Di"/g;
  const secretsIn = (view) => [...new Set(JSON.stringify(view).match(PRIVATE))].sort();
  const absences = ({ league }) =>
    league.setup.players.flatMap(({ name, away }) => (away.length > 0 ? `${name} ${away}` : []));

  test('only the League Master gets Administratum names, former names and those who never played', () => {
    const it = league();
    const keys = it.links('Cy', 'Xenos');
    const seen = [
      it.view(MASTER),
      it.view(PLAYER),
      it.view(SPIREMASTERS.Xenos),
      ...[keys.Xenos, keys.Cy, ''].map((key) => it.visit(key, 'view').view),
    ];
    expect(seen.map(secretsIn)).toEqual([['"Di"', 'Mistake', 'cy_private'], [], [], [], [], []]);
    const [all, own] = [['Cy 2,6', 'Ed 2'], ['Cy 2,6']];
    expect(seen.map(absences)).toEqual([all, all, all, own, own, []]);
    expect(it.host.visitor().get({ format: 'json' }).text.content).not.toMatch(PRIVATE);
  });

  test("a player's address still finds them under their new name", () => {
    const { html } = league().host.visitor().get({ player: 'di' }).pages[0];
    expect(html).toMatch(encodeURIComponent('"player":"Diana"'));
  });
});
