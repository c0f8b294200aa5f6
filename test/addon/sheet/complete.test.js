// A new league is complete as it comes, and speaks only of what it plays with.
import { OPTION_LABELS, SETTING_LABELS } from '../../../src/league/setup/setting-labels';
import { walk } from '../../../src/league/setup/schema';
import { SETUP_PARTS } from '../../../src/league/setup/setup';
import { starterPack } from '../../../src/league/setup/starter-pack';
import { guideTo } from '../../../src/league/text/guide';
import { offersOf } from '../../../src/league/setup/price-list';
import { mapStateOf } from '../../../src/tacmap/map-state';
import { sceneOf } from '../../../src/tacmap/scene';
import { svgOf } from '../../../src/tacmap/svg';
import { justSetUp, MASTER, newLeague, ordered, revealed } from '../../support/league';

const starters = (type) => starterPack().flatMap((it) => (it.type === type ? it.name : []));
const missionsOn = (league) => league.rows('Results').map(({ Mission }) => Mission);

describe('missions', () => {
  test('games draw starter missions, which This Cycle spells out', () => {
    const league = revealed();
    const [{ Mission, 'Mission Type': type }] = league.rows('Results');
    expect(starters(type)).toContain(Mission);
    expect(league.host.values('This Cycle').join()).toContain(`Mission: ${Mission} (${type})`);
    expect(league.rows('Missions')).toEqual([]);
  });

  test("a club's own take the place of the starters of their type", () => {
    const league = ordered();
    const types = revealed()
      .rows('Results')
      .map((it) => it['Mission Type']);
    league.append('Missions', [{ Mission: 'Ours', Type: types[0] }]);
    league.resolve();
    expect(missionsOn(league)[0]).toBe('Ours');
    expect(league.view().league.setup.missions.map(({ name }) => name)).toEqual(
      expect.arrayContaining(starters('Recon')),
    );
  });

  test('they can be turned off, and are off for a league that was stored without the choice', () => {
    const league = ordered();
    league.type('Settings', { Setting: 'Starter missions' }, { Value: 'No' });
    league.resolve();
    expect(missionsOn(league)).toEqual(['', '']);
    expect(walk(SETUP_PARTS.options, {}).starterMissions).toBe(false);
  });

  test('only a listed mission of the right type can be set', () => {
    const league = revealed();
    const [{ Match: id, 'Mission Type': type }] = league.rows('Results');
    const set = (mission) => league.call(MASTER, 'setMission', { id, mission });
    for (const wrong of ['trading grund', starters('Recon')[0]])
      expect(set(wrong).problems.join()).toMatch(/is not a mission for this type/);
    for (const right of starters(type)) {
      expect(set(right).ok).toBe(true);
      expect(missionsOn(league)[0]).toBe(right);
    }
  });
});

test('Results shows 14 columns, and hides the rest', () => {
  const league = revealed();
  const { headers } = league.header('Results');
  expect(headers).toHaveLength(27);
  expect(headers.length - league.tab('Results').hiddenColumns.length).toBe(14);
});

test('Settings has each setting once, under headings, with the usual ones on top', () => {
  const rows = justSetUp().rows('Settings');
  const labels = Object.values({ ...OPTION_LABELS, ...SETTING_LABELS }).map(({ label }) => label);
  const typed = rows.filter((it) => it.Value !== '' && !it.Setting.startsWith('Keyword'));
  expect(typed.map(({ Setting }) => Setting).sort()).toEqual(labels.sort());
  expect(rows.slice(0, 2).map(({ Setting }) => Setting)).toEqual([
    'League name',
    'Starter missions',
  ]);
});

describe('factions', () => {
  test('one more than the map has homes for is sent to the map editor', () => {
    const league = justSetUp();
    league.append('Factions', [{ Faction: 'Orks' }]);
    expect(league.apply().said).toMatch(/Factions!F5: .*fewer homes.*Map editor/);
  });

  test('Apply changes takes away the tab of one that has gone, and makes that of a new one', () => {
    const league = justSetUp();
    const [{ Home, row }] = league.rows('Factions', { Faction: 'Chaos' });
    league.host.as(MASTER).deleteRows('Factions', row, 1);
    league.apply();
    expect(league.host.tabNames()).not.toContain('Chaos');
    league.append('Factions', [{ Faction: 'Orks', Home }]);
    expect(league.apply().titles).toEqual(['Apply these changes?']);
    expect(league.header('Orks').headers).toContain('Action');
    expect(league.tab('Orks').protection.editors).toEqual(league.tab('Xenos').protection.editors);
  });

  test('one that is renamed keeps its colour', () => {
    const league = revealed();
    league.type('Factions', { Faction: 'Xenos' }, { Faction: 'Tyranids' });
    for (const tab of ['Results', 'Standings', 'Players'])
      expect(JSON.stringify(league.tab(tab).conditionalRules)).toMatch('Tyranids');
  });
});

describe('help', () => {
  function housed(houseRules, settings = {}) {
    const league = newLeague();
    league.must(MASTER, 'addHouseRules', { houseRules });
    for (const [Setting, Value] of Object.entries(settings))
      league.type('Settings', { Setting }, { Value });
    return league;
  }
  const guideOf = (league) => JSON.stringify(guideTo(league.view().league));

  test('what is switched off is mentioned on no tab that players read, nor in the guide, the news or the legend', () => {
    const Subject = 'At Dawn, Stronghold, Train Recruits, DEFCON WAAGH, Domination, Blitz, Assault';
    const league = housed([{ Name: 'Lean', Kind: 'Off', Subject }], { 'Games expected': 0 });
    const off = /At Dawn|Stronghold|Train Recruits|DEFCON|TacOps|Blitz|Recon|Intel/g;
    const mentions = () =>
      ['This Cycle', 'Start Here', 'Standings', 'TacMap', 'Xenos'].flatMap((name) => {
        const { cells, notes, validations } = league.tab(name);
        const text = JSON.stringify([cells, notes, validations]);
        // The rule that switches them off is read back.
        const found = text.replace(/Lean: .*? cannot be chosen/, '').match(off) ?? [];
        return found.map((it) => `${name}: ${it}`);
      });
    expect(mentions()).toEqual([]);
    league.order('Xenos', 1, [['Cave', 'Mines']]);
    league.order('Chaos', 1, [['High Plains', 'Mines']]);
    league.resolve();
    expect(mentions()).toEqual([]);
    expect(league.click('Make a ruling', { answer: () => 'CANCEL' }).said.match(off)).toBeNull();
    expect(
      guideOf(league)
        .replace(/"House rules".*/, '')
        .match(off),
    ).toBeNull();
    league.score({ Attacker: 'Xenos' }, 72, 52);
    league.score({ Attacker: 'Chaos' }, 45, 40);
    expect(league.resolve().said.match(off)).toBeNull();
    const { said } = league.click('Copy announcement');
    expect(said).toMatch('Cycle 1 is closed');
    expect(said.replace(/Lean: .*? cannot be chosen/, '').match(off)).toBeNull();
    expect(svgOf(sceneOf(mapStateOf(league.view().league), { legend: true }))).not.toMatch(off);
  });

  test('the guide counts attacks with the house rules', () => {
    const lighter = { Name: 'Lighter', Kind: 'Event', Effect: 'Attacks', Amount: -1 };
    expect(guideOf(housed([lighter]))).toMatch('A faction makes 3 attacks a cycle.');
    expect(guideOf(housed([{ ...lighter, Cycles: '2' }]))).toMatch('4 attacks a cycle, unless');
  });

  test("the core book's Requisitions go with the book's rules text", () => {
    const own = { heading: 'Rules', army: '', text: 'We play 10th edition.' };
    const kept = { ...own, text: 'RP from an Agenda becomes XP for that unit.' };
    expect(offersOf({ priceList: null, rulesText: [own] })).toEqual([]);
    expect(offersOf({ priceList: null, rulesText: [own, kept] })).toHaveLength(8);
  });
});
