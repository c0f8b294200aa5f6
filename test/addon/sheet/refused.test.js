import {
  closed,
  League,
  MASTER,
  newLeague,
  ordered,
  PLAYER,
  SPIREMASTERS,
} from '../../support/league';
import { adviceIn } from '../../support/refusals';

const HOUR = 3_600_000;

test.each([false, true])('tabs that were converted to tables work (late errors: %s)', (late) => {
  const league = ordered().expectRefusals();
  for (const tab of ['Players', 'Results', 'Xenos', 'Locations'])
    league.host.as(MASTER).convertToTable(tab);
  league.host.refuse({ late });
  league.append('Players', [{ Name: 'Gus', Faction: 'Xenos' }]);
  expect(league.resolve().titles).toEqual(['Reveal cycle 1?']);
  expect(league.click('Repair').said).toMatch('The tabs are ready');
  league.score({ Attacker: 'Xenos' }, 72, 52, { 'Attacker Players': 'Cy & Gus' });
  league.score({ Attacker: 'Chaos' }, 45, 40);
  expect(league.resolve().said).toMatch('Xenos takes Mines');
  expect(league.events().at(-1)).toBe('Map settled');
  expect(adviceIn(league)).toMatch(/the dropdowns on .*Players.*converted to a table/);
});

describe('protections', () => {
  const HEIR = 'heir@example.com';
  const naming = { spiremasters: [{ faction: 'Xenos', address: HEIR }], way: 'sheet' };

  test.each([false, true])('one that is refused takes the sharing back (late: %s)', (late) => {
    const league = newLeague().expectRefusals();
    league.host.refuse({ methods: ['Protection.removeEditors'], late });
    expect(league.call(MASTER, 'nameSpiremasters', naming).problems).toEqual([
      expect.stringMatching('nobody was made an editor'),
    ]);
    expect(league.host.save().sharing[HEIR]).toBe('none');
    expect(league.view(SPIREMASTERS.Xenos).viewer.faction).toBe('Xenos');
    league.host.refuse();
    league.must(MASTER, 'nameSpiremasters', naming);
    const mayEdit = (tab) => league.host.as(HEIR).canEdit(tab, 1, 1);
    expect(['Xenos', 'Chaos', 'Journal'].map(mayEdit)).toEqual([true, false, false]);
  });

  test('those of a sheet that was shared after its set-up are set again', () => {
    const league = League.blank();
    league.host.share(PLAYER, 'none');
    league.click('Set up league');
    const named = league.clone();
    named.must(MASTER, 'nameSpiremasters', naming);
    expect(named.host.as(HEIR).canEdit('Journal', 2, 1)).toBe(false);
    league.host.share(PLAYER, 'editor');
    league.tick();
    expect(league.host.as(PLAYER).canEdit('Journal', 2, 1)).toBe(false);
  });
});

describe.each(['deleteTriggers', 'stallTriggers'])('after %s', (trouble) => {
  const working = ({ host }) =>
    host.save().triggers.map(({ functionName, stalled }) => stalled ?? functionName);

  test.each([
    ['a step', (league) => league.resolve()],
    ['the sidebar', (league) => league.must(MASTER, 'view')],
    ['a visit to the website', (league) => league.visit('', 'view')],
  ])('%s starts them again', (_, act) => {
    const league = ordered();
    league.host[trouble]();
    league.host.advance(2 * HOUR);
    act(league);
    expect(working(league)).toEqual(['onTimer', 'onTyping']);
  });
});

describe('a Seal box that is ticked while the lock is busy', () => {
  test.each([
    ["the League Master's run", MASTER, 'extendDeadline', { until: '2027-03-20 20:00' }],
    ["a rival's run", SPIREMASTERS.Chaos, 'sealOrders', { orders: [] }],
  ])('is sealed when %s lets go', (_, by, call, args) => {
    const league = ordered();
    let ticks = 0;
    let locked = false;
    const onCall = ({ name }) => {
      if (locked && ticks++ === 0) league.tickSeal('Xenos');
      locked ||= name === 'Lock.tryLock';
    };
    league.must(by, call, args, { onCall });
    // In the host nobody can wait for a lock. Only the League Master may write a rival's tab.
    if (by !== MASTER) league.tick();
    expect(league.sealLine('Xenos')).toMatch(/Cycle \d: sealed/);
    expect(league.rows('Xenos', { Action: 'Attack' })).toEqual([]);
  });
});

describe('what is owed', () => {
  function owing() {
    const league = closed().expectRefusals();
    league.host.refuse({ methods: ['Range.setNotes'] });
    league.click('Repair');
    return league;
  }

  test('is shown by the timer once Google allows it', () => {
    const league = owing();
    expect(adviceIn(league)).toMatch('the notes');
    league.host.refuse();
    league.tick();
    expect(adviceIn(league)).not.toMatch('Google');
  });

  test('is tried four times in a day, and then left to Repair', () => {
    const league = owing();
    const tried = [0.25, 0.25, 1, 1, 4, 4, 19, 48].map((hours) => {
      league.host.refuse({ methods: ['Range.setNotes'] });
      league.host.advance(hours * HOUR);
      league.tick();
      return league.host.calls().refused.length > 0;
    });
    expect(tried).toEqual([true, false, true, false, true, false, true, false]);
    expect(adviceIn(league)).toMatch(/the notes.*Repair/);
  });
});
