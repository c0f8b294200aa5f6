import {
  attack,
  bonus,
  closed,
  MASTER,
  newLeague,
  once,
  ordered,
  revealed,
  SPIREMASTERS,
} from '../../support/league';
import { exported, imported } from '../../support/walk';

const RULES = [
  { Name: 'Foundry', Kind: 'Perk', Subject: 'Mines', Effect: 'RP', Amount: 3 },
  { Name: 'Foundry', Effect: 'DP', Amount: 2 },
  { Name: 'Barrage', Kind: 'Action', Subject: 'Enemy Location', Price: 0, Effect: 'Raze' },
  { Name: 'Barrage', Effect: 'RP', Amount: 1 },
  { Name: 'Old guard', Kind: 'Event', Subject: 'Chaos', Effect: 'Points', Amount: 50 },
  { Name: 'Old guard', Effect: 'Text', Text: '=Re-roll one charge' },
  { Name: 'Storm', Kind: 'Event', Subject: 'Water Plant', Cycles: '1', Effect: 'Closed' },
];
const PLUNDER = { Name: 'Plunder', Goal: 'Capture', Subject: 'Mines', Needs: 1, DP: 10 };

const housed = once(() => {
  const league = newLeague();
  league.must(MASTER, 'addHouseRules', { houseRules: RULES, objectives: [PLUNDER] });
  league.must(SPIREMASTERS.Xenos, 'sealTacOps', { tacOps: 'Plunder' });
  league.order('Xenos', 1, [['Cave', 'Mines'], { Action: 'barrage', Target: 'High Plains' }]);
  league.order('Chaos', 1, [['High Plains', 'Mines']]);
  return league;
});

const fought = once(() => {
  const league = housed();
  league.resolve();
  return league;
});

/** Xenos takes Mines if its VP are higher. */
function play(league, vp = 72) {
  league.score({ Attacker: 'Xenos' }, vp, 52);
  league.score({ Attacker: 'Chaos' }, 45, 40);
  league.resolve();
  league.resolve();
  return league;
}
const played = once(() => play(fought()));

const standings = (league) => league.view().league.factions;
const csvOf = (league) =>
  Object.fromEntries(Object.entries(exported(league)).filter(([name]) => /csv$/.test(name)));
const textOn = (league, tab) => league.host.values(tab).flat().join('\n');
const houseLines = (league) =>
  league
    .rows('Ledger')
    .filter((it) => /House rule/.test(it.Reason))
    .map((it) => [it.Faction, it.RP, it.Reason]);

test('a league of the book has neither tab, before or after Repair, nor in its export', () => {
  const league = closed();
  league.click('Repair');
  expect([...league.host.tabNames(), ...Object.keys(exported(league))].join()).not.toMatch(
    /House|Objectives/,
  );
  expect(textOn(league, 'This Cycle')).not.toMatch(/House/);
});

test('each row reads back as it is typed, and a bad one stops the step at its cell', () => {
  const league = housed();
  league.append('House Rules', [
    { Name: 'Leap', Kind: 'Underdog', Effect: 'Jump' },
    { Name: 'Storm', Kind: 'event', Subject: 'Sump', Effect: 'Text', Text: 'Fog' },
  ]);
  expect(league.rows('House Rules').map((it) => it['Reads As'])).toEqual([
    expect.stringMatching(
      /^✓ Every cycle, for each Location .*gets 3 extra RP and gets 2 extra DP/,
    ),
    'Part of row 2.',
    expect.stringMatching(/^✓ As a bonus action that is free/),
    'Part of row 4.',
    expect.stringMatching(/^✓ Every cycle, Chaos gets 50 extra army points/),
    'Part of row 6.',
    '✓ In cycle 1, Water Plant: no attack may start or land there and "Fog" holds in matches there.',
    expect.stringMatching(/^✗ Jump needs a Location/),
    expect.stringMatching(/^Part of row 8\. ⚠ Only a rule's first row gives its Subject\./),
  ]);
  expect(league.resolve().said).toMatch('House Rules!F9: Jump needs a Location');
  expect(league.events()).toEqual([]);
  expect(league.host.as(SPIREMASTERS.Xenos).canEdit('House Rules', 2, 1)).toBe(false);
});

test("a faction's tab and This Cycle know the rules", () => {
  const league = housed();
  const [row] = league.order('Xenos', 1, [['Coast', 'Water Plant']]);
  expect(league.rows('Xenos').find((it) => it.row === row).Verdict).toMatch(
    /Water Plant is closed.*Storm/,
  );
  expect(textOn(league, 'This Cycle')).toMatch(/Foundry: .* Now: nobody\.[^]*Barrage 0/);
});

test('a razed tower gives no CP, and the match shows points and text', () => {
  const league = fought();
  expect(standings(league)[2].towers).toEqual(['Delta']);
  const [match] = league.rows('Results');
  expect(match['Comms CP']).toBe('');
  expect(match.Effect).toMatch(
    'Chaos +50 points (Old guard +50)\nFor Chaos, Old guard: =Re-roll one charge',
  );
  expect(textOn(league, 'This Cycle')).toMatch('House rules: Chaos +50 points');
  expect(league.click('Copy announcement').said).toMatch(
    /Chaos \+50 points[^]*Xenos: Barrage at High Plains/,
  );
  expect(league.rows('TacMap', { Location: 'Water Plant' })[0].Markers).toMatch('Closed by Storm');
});

test('RP, DP and an objective are paid, each with its reason', () => {
  const league = played();
  expect(houseLines(league)).toEqual([
    ['Xenos', 3, 'House rule: Foundry at Mines'],
    ['Xenos', 1, 'House rule: Barrage at High Plains'],
  ]);
  expect(league.standing('Xenos')).toMatchObject({ DP: 7 + 2 + 10, TacOps: 'Plunder' });
});

test('an Action that was paid for keeps its terms, and a change rewrites no past cycle', () => {
  const league = fought();
  league.must(MASTER, 'removeHouseRule', { part: 'houseRules', name: 'Barrage' });
  play(league);
  league.type('House Rules', 2, { Amount: 9 });
  expect(league.apply().said).toMatch('House rules: changed Foundry');
  expect(houseLines(league)).toEqual(houseLines(played()));
  expect(league.rows('Xenos', { Action: 'barrage' })[0].Verdict).toBe('✓ Played');
  expect(
    league.call(SPIREMASTERS.Xenos, 'sealOrders', {
      orders: [{ action: 'Barrage', from: '', target: 'Delta' }],
    }).problems,
  ).toEqual([expect.stringMatching('no action called Barrage')]);
});

test('undo gives back what was razed, and a correction equals the league that was right', () => {
  const league = fought();
  league.click('Undo last step');
  expect(standings(league)[2].towers).toEqual(['High Plains', 'Delta']);
  league.resolve();
  play(league, 10);
  league.score({ Attacker: 'Xenos', Location: 'Mines' }, 72, 52);
  league.click('Correct an old score');
  expect(standings(league)).toEqual(standings(played()));
});

test('a rule follows a renamed Location, and comes back with its deleted tab', () => {
  const league = played();
  league.type('Locations', { Location: 'Mines' }, { Location: 'Pits' });
  league.apply();
  league.host.as(MASTER).deleteTab('House Rules');
  league.click('Repair');
  expect(league.rows('House Rules')).toHaveLength(RULES.length);
  expect(league.rows('House Rules')[0]).toMatchObject({ Name: 'Foundry', Subject: 'Pits' });
});

test('an objective that is removed after the start is offered no more, and scores for whoever sealed it', () => {
  const league = fought();
  league.must(MASTER, 'removeHouseRule', { part: 'objectives', name: 'Plunder' });
  expect(league.call(SPIREMASTERS.Chaos, 'sealTacOps', { tacOps: 'Plunder' }).ok).toBe(false);
  expect(standings(play(league))).toEqual(standings(played()));
  const copy = imported(csvOf(league));
  expect([standings(copy), copy.rows('Objectives')]).toEqual([standings(league), []]);
});

test('a sealed order follows its Action to a new name, and no preview tells that it was ordered', () => {
  const league = housed();
  league.tickSeal('Xenos');
  for (const row of [4, 5]) league.type('House Rules', row, { Name: 'Salvo' });
  expect(league.resolve().said).toMatch(/Xenos: sealed .*, legal when sealed/);
  expect(standings(league)[2].towers).toEqual(['Delta']);
  expect(league.rows('Xenos', { Action: 'Salvo' })[0].Verdict).toBe('✓ Played');
});

test("a faction's tab counts an attack that is bought, and does not list the whole map for a Jump", () => {
  const league = newLeague();
  const houseRules = [
    { Name: 'March', Kind: 'Action', Effect: 'Attacks', Amount: 1 },
    { Name: 'Port', Kind: 'Perk', Subject: 'Isle', Effect: 'Jump' },
  ];
  league.must(MASTER, 'addHouseRules', { houseRules });
  league.order('Xenos', 1, [['Isle', 'Bay'], { Action: 'March' }]);
  expect(league.sealLine('Xenos')).toMatch(/4 more attacks to order.*Isle → anywhere \(Port\)/);
});

test('a match records a Perk once, however many Locations give it', () => {
  const league = housed();
  const houseRules = [
    {
      Name: 'Kit',
      Kind: 'Perk',
      Subject: 'Cave, Isle',
      Effect: 'Points',
      Amount: 5,
      Reach: 'Everywhere',
    },
  ];
  league.must(MASTER, 'addHouseRules', { houseRules });
  league.resolve();
  const [match] = league.view().league.cycles[0].matches.filter((it) => it.attacker === 'Xenos');
  expect(match.attackerEdge.boons).toMatchObject([{ rule: 'Kit', amount: 10 }]);
});

test.each([
  ['Season.json', exported],
  ['the CSV files alone', csvOf],
])('an export comes back whole from %s, with a change in mid-season', (_, filesOf) => {
  const league = played();
  league.type('House Rules', 3, { Amount: 4 });
  league.append('House Rules', [{ Name: 'Foundry', Effect: 'DP', Amount: 1 }]);
  league.apply();
  const copy = imported(filesOf(league));
  const [ours, theirs] = [league, copy].map((it) => it.view());
  expect(theirs.league.setup.houseRules).toEqual(ours.league.setup.houseRules);
  expect([theirs.league.factions, theirs.office.problems, theirs.office.waiting]).toEqual([
    ours.league.factions,
    [],
    [],
  ]);
  expect(houseLines(copy)).toEqual(houseLines(league));
  expect(copy.rows('Objectives')).toEqual([expect.objectContaining(PLUNDER)]);
});

test('a first rule in mid-cycle makes its tab, and counts at the close', () => {
  const league = revealed();
  const houseRules = [{ Name: 'Aid', Kind: 'Event', Effect: 'RP', Amount: 2 }];
  for (let times = 0; times < 2; times++) league.must(MASTER, 'addHouseRules', { houseRules });
  expect(houseLines(play(league)).map(([, rp]) => rp)).toEqual([2, 2, 2]);
});

test('what is switched off cannot be chosen, and the first reveal warns of a TacOps that was sealed before', () => {
  const league = housed();
  const off = (Subject) => ({ houseRules: [{ Name: `No ${Subject}`, Kind: 'Off', Subject }] });
  expect(league.call(MASTER, 'addHouseRules', off('Scout')).problems).toEqual([
    expect.stringMatching('Chaos has chosen Scout'),
  ]);
  league.must(MASTER, 'addHouseRules', off('Blitz'));
  expect(league.call(SPIREMASTERS.Chaos, 'sealTacOps', { tacOps: 'Blitz' }).ok).toBe(false);
  const preview = () => league.resolve({ answer: () => 'CANCEL' }).said;
  expect(preview()).toMatch('Xenos: It sealed its TacOps before the list of them changed');
  expect(league.sealLine('Xenos')).toMatch('seal one again');
  league.must(SPIREMASTERS.Xenos, 'sealTacOps', { tacOps: 'Plunder' });
  expect(preview() + league.sealLine('Xenos')).not.toMatch(/list of/);
});

test('a TacOps that was switched off after its sealing, and scored, comes through an export', () => {
  const league = ordered();
  league.must(MASTER, 'addHouseRules', {
    houseRules: [{ Name: 'Slow', Kind: 'Off', Subject: 'Blitz' }],
  });
  league.resolve();
  play(league);
  expect(imported(exported(league)).standing('Imperium')).toMatchObject({
    DP: 25,
    TacOps: 'Blitz',
  });
});

test.each([
  ['a keyword closes its target', 'Mines', { Keyword: 'Ashfall' }],
  ['its Enemy Location is made neutral', 'Cliffs', { Home: '' }],
])('a cancelled preview tells nothing of a seal when %s', (_, Location, cells) => {
  const ready = newLeague();
  ready.type('Locations', { Location: 'Sump' }, { Keyword: 'Ashfall' });
  const houseRules = [
    RULES[2],
    { Name: 'Ash', Kind: 'Event', Subject: 'Ashfall', Effect: 'Closed' },
  ];
  ready.must(MASTER, 'addHouseRules', { houseRules });
  const [touched, untouched] = [
    [attack('Cave', 'Mines'), bonus('Barrage', 'Cliffs')],
    [attack('Coast', 'Water Plant'), bonus('Barrage', 'Delta')],
  ].map((orders) => {
    const league = ready.clone();
    league.must(SPIREMASTERS.Xenos, 'sealOrders', { orders });
    league.type('Locations', { Location }, cells);
    return league.resolve({ answer: () => 'CANCEL' }).said;
  });
  expect(touched).toMatch('Xenos: It has not looked again');
  expect(touched).toBe(untouched);
});
