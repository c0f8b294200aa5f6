import { TACMAP } from '../../../src/sheet/tabs/tacmap';
import {
  closed,
  MASTER,
  newLeague,
  PLAYER,
  revealed,
  scored,
  settled,
  SPIREMASTERS,
} from '../../support/league';

const { Xenos } = SPIREMASTERS;
const thisCycle = (league) => league.host.values('This Cycle').flat().join('\n');
const status = (league, Match = 'C1-01') => league.rows('Results', { Match })[0].Status;
const now = (league) => league.host.values('Start Here')[1][1];

describe('what a player types', () => {
  test.each([
    ['at once', () => {}, () => {}],
    [
      'by the next tick, if the edit trigger is dropped',
      (league) => league.loseEditTrigger(),
      (league) => league.tick(),
    ],
  ])('shows on the drawn tabs %s, and records nothing', (_, before, after) => {
    const league = revealed();
    const events = league.events();
    before(league);
    league.score({ Match: 'C1-02' }, 72, 52, { Date: '2027-03-14 19:00' });
    after(league);
    expect(thisCycle(league)).toMatch(
      /Played\n• C1-02 · Mines, from Cave\nXenos: Cy & Di\nv Chaos: Ed & Flo\nWhen: 2027-03-14 19:00\n➤ Scored: Xenos won 72–52/,
    );
    expect(thisCycle(league)).toMatch('Cy (Xenos)\nC1-02 played\nHeading for Recon');
    expect([status(league, 'C1-02'), now(league)]).toEqual([
      'Scored: Xenos won 72–52',
      'Cycle 1: 1 of 2 matches to play.',
    ]);
    expect(league.rows('Players', { Name: 'Cy' })[0]['This Cycle']).toBe(1);
    expect(league.events()).toEqual(events);
  });

  test.each([
    [{ 'Attacker Players': 'Cyy' }, /^✗ "Cyy" is not a player/],
    [{ 'Attacker Players': 'Cy' }, /^✗ Cy plays for Xenos, not Chaos/],
    [{ 'Attacker VP': 40 }, /^✗ .*VP/],
    [{ 'Attacker VP': 750, 'Defender VP': 40 }, /^⚠ .*750 VP is unlikely/],
    [{ 'Attacker Players': 'Ed' }, /The VP of Chaos go under Attacker VP/],
  ])('is answered on its row: %j', (cells, answer) => {
    const league = revealed();
    league.type('Results', { Match: 'C1-01' }, cells, PLAYER);
    expect(status(league)).toMatch(answer);
  });

  test('waits for the timer once the edit trigger has had its share of the day', () => {
    const league = revealed();
    const cell = league.cell('Results', 2, 'Attacker VP').split('!')[1];
    const isAnswered = (vp) => {
      let slowed = false;
      const onCall = ({ name }) =>
        name.endsWith('Values') && (slowed ||= !league.host.advance(5 * 60_000));
      league.host.as(PLAYER).type('Results', cell, vp, { installed: { onCall } });
      return status(league).includes(vp);
    };
    const answered = [...'0123456789'].map((it) => isAnswered(`a${it}`));
    expect(answered).toEqual([...Array(9).fill(true), false]);
    league.tick();
    expect(status(league)).toMatch('a9');
    league.host.advance(24 * 3_600_000);
    expect(isAnswered('a7')).toBe(true);
  });

  test('an unlikely score is in the preview too', () => {
    const league = scored();
    league.score({ Match: 'C1-01' }, 750, 40);
    expect(league.resolve().said).toMatch('C1-01: 750 VP is unlikely');
  });

  test('a redraw writes no cell that people type in', () => {
    const league = revealed().loseEditTrigger();
    league.score({ Match: 'C1-01' }, 45, 40);
    league.tick({
      onCall: ({ name }) =>
        name === 'Range.setValues' &&
        league.type('Results', { Match: 'C1-01' }, { 'Defender VP': 41 }, PLAYER),
    });
    expect(league.rows('Results')[0]['Defender VP']).toBe(41);
  });
});

test('This Cycle comes first, fits a phone, and tells what the last settle changed', () => {
  const league = closed();
  expect([league.host.tabNames()[0], league.tab('This Cycle').columnWidths]).toEqual([
    'This Cycle',
    { 1: 336 },
  ]);
  expect(thisCycle(league)).toMatch(
    /1\. Imperium: 25 DP\n10 Locations · 7 RP · 0 Intel[^]*What cycle 1 changed[^]*Xenos takes Mines[^]*Xenos: not sealed yet\nCan attack:/,
  );
  expect(league.rows('TacMap', { Location: 'Mines' })[0].Markers).toMatch('Just taken');
});

test('the TacMap has its cycle as a title, and an arrow for each capture until the next reveal', () => {
  const pictured = ({ league }) =>
    TACMAP.picture({
      league: {
        ...league,
        setup: { ...league.setup, options: { ...league.setup.options, picture: true } },
      },
    }).subject;
  const mines = ({ attacks }) =>
    attacks
      .filter(({ target }) => target === 'Mines')
      .map(({ faction, from }) => `${faction} from ${from}`)
      .sort();
  const league = closed();
  const [before, after] = [revealed(), league].map((it) => pictured(it.view()));
  expect([before.title, mines(before)]).toEqual([
    'Cycle 1: attacks',
    ['Chaos from High Plains', 'Xenos from Cave'],
  ]);
  expect([after.title, mines(after), after.attacks.length]).toEqual([
    'Cycle 1: captures',
    ['Xenos from Cave'],
    5,
  ]);
  league.resolve();
  expect(pictured(league.view())).toMatchObject({ title: 'Cycle 2: attacks', attacks: [] });
});

describe('a settled row', () => {
  const mayType = (league, Match) =>
    league.host
      .as(PLAYER)
      .canEdit(
        'Results',
        league.rows('Results', { Match })[0].row,
        league.column('Results', 'Attacker VP'),
      );

  test("is the League Master's alone until the settle is undone, and says when it differs from the record", () => {
    const league = settled();
    expect([mayType(league, 'C1-01'), mayType(league, 'C1-R1')]).toEqual([false, true]);
    league.click('Repair');
    expect(mayType(league, 'C1-01')).toBe(false);
    league.type('Results', { Match: 'C1-01' }, { 'Attacker VP': 1 });
    expect(status(league)).toMatch(/^⚠ Recorded: Chaos won 45–40/);
    league.click('Undo last step');
    expect(mayType(league, 'C1-01')).toBe(true);
  });

  test('goes out of sight at the next reveal', () => {
    const league = closed();
    league.order('Chaos', 2, [['High Plains', 'Mines']]);
    league.resolve();
    expect(league.tab('Results').hiddenRows).toEqual(
      league.rows('Results', { Cycle: 1 }).map(({ row }) => row),
    );
  });
});

describe("a faction's tab", () => {
  const verdicts = (league) =>
    league.rows('Xenos', { Action: 'Requisition' }).map(({ Verdict }) => Verdict);
  const requisition = (RP, Reason) => ({ Action: 'Requisition', Target: 'Cy', RP, Reason });

  test('has the deadline, the bank, the prices, the legal attacks and what is left to order', () => {
    const league = newLeague();
    league.type('Schedule', { Cycle: 1 }, { 'Action Deadline': '2027-03-09' });
    league.order('Xenos', 1, [['Cave', 'Mines']]);
    const [, [guidance]] = league.host.values('Xenos');
    expect(guidance).toMatch('3 more attacks to order\nDue by 2027-03-09 UTC');
    expect(league.sealLine('Xenos')).toMatch(/Can attack: .*Cave → Mines.*Prices in RP: .*FOB 9/);
    expect(guidance.split('\n').filter((line) => line.length > 52)).toEqual([]);
    const widths = Object.values(league.tab('Xenos').columnWidths).slice(
      0,
      league.column('Xenos', 'Verdict'),
    );
    expect(widths.reduce((a, b) => a + b)).toBeLessThan(350);
  });

  test('lists a new player', () => {
    const league = revealed();
    league.append('Players', [{ Name: 'Gus', Faction: 'Xenos' }]);
    expect(
      league.tab('Xenos').validations.findLast(({ value }) => value?.choices?.includes('Blitz'))
        .value.choices,
    ).toContain('Gus');
  });

  test('never charges a Requisition that was dropped, or calls another one paid', () => {
    const league = settled();
    const [paid] = league.order('Xenos', 1, [
      requisition(1, 'Relic'),
      requisition(5, 'Reinforcements'),
    ]);
    expect(verdicts(league)[1]).toMatch('if the bank has 6 RP by then');
    league.resolve();
    league.type('Xenos', paid, { Reason: 'Rearm' }, Xenos);
    expect(verdicts(league)).toEqual([
      expect.stringMatching(/^What was paid is: .*Relic/),
      expect.stringMatching(/^✗ Not paid/),
    ]);
    [1, 2, 3].forEach(() => league.resolve());
    expect(league.view().league.requisitions.map(({ reason }) => reason)).toEqual(['Relic']);
  });

  test("puts a typed At Dawn on its match's row by the next tick, and charges it once", () => {
    const league = closed();
    league.click('Make a ruling', { answer: league.answers('RP', 'Xenos', '+4', 'A gift') });
    league.order('Chaos', 2, [['High Plains', 'Mines']]);
    league.resolve();
    league.order('Xenos', 2, [{ Action: 'At Dawn', Target: 'Mines' }]);
    [1, 2].forEach(() => league.tick());
    expect([
      league.rows('Results', { Match: 'C2-01' })[0].Fortification,
      league.standing('Xenos').RP,
    ]).toEqual(['Xenos', 0]);
  });

  test("is hidden after New season, and no longer its Spiremaster's", () => {
    const league = closed();
    league.must(MASTER, 'newSeason');
    expect([
      league.tab('Season 1 Xenos orders').hidden,
      league.host.as(Xenos).canEdit('Season 1 Xenos orders', 5, 1),
    ]).toEqual([true, false]);
  });
});
