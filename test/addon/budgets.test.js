// What a league of six players may ask of Google in cycle 1. Counts do not vary; times are in the benchmark.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { costOf } from '../support/cost';
import {
  BUNDLE,
  closed,
  keepPicture,
  League,
  MASTER,
  PLAYER,
  reportIn,
  revealed,
  scored,
} from '../support/league';
import { samplePlayed } from '../support/sample';

keepPicture();

const QUARTER = 15 * 60_000;
const DAY = 96 * QUARTER;

function ticks(league, count) {
  return Array.from({ length: count }).flatMap(() => {
    league.host.advance(QUARTER);
    return league.host.fireTriggers();
  });
}
const hasTimer = ({ host }) => host.save().triggers.some(({ everyMinutes }) => everyMinutes);

/** As when Google drops both edit triggers. */
function unseen(before, tab, row, cells) {
  const league = before.clone();
  for (const [header, value] of Object.entries(cells))
    league.host.as(MASTER).paste(tab, row, league.column(tab, header), [[value]], { unseen: true });
  return league;
}

test('setting up a blank sheet', () => {
  expect(League.blank().click('Set up league').roundTrips).toBeLessThanOrEqual(290);
});

describe('a settle', () => {
  test('with its preview', () => {
    const run = scored().resolve();
    expect(costOf(run).tabsRead).toBeLessThanOrEqual(17);
    expect(run.calls.length).toBeLessThanOrEqual(90);
  });

  test('is previewed again if a change was typed that no trigger saw', () => {
    const before = scored();
    const [{ row }] = before.rows('Settings', { Setting: 'DP a Location' });
    const league = unseen(before, 'Settings', row, { Value: 2 });
    const shown = league
      .resolve()
      .dialogs.map(({ message }) => /DP a Location is now 2/.test(message));
    expect(shown).toEqual([false, true]);
    expect(league.view().league.setup.settings.dpPerLocation).toBe(2);
    expect(league.stamp()).toBe('1 recon');
  });

  test('is not held up by a fault that has been mended unseen', () => {
    const before = scored();
    const row = before.type('Results', { Attacker: 'Xenos' }, { 'Attacker Players': 'Gil' });
    const league = unseen(before, 'Players', 8, { Name: 'Gil', Faction: 'Xenos' });
    league.resolve();
    expect([league.stamp(), league.rows('Results')[row - 2].Status]).toEqual([
      '1 recon',
      expect.not.stringContaining('✗'),
    ]);
  });

  test('goes on without a drawn tab, and tells of it', () => {
    const league = scored().expectRefusals();
    league.host.as(MASTER).deleteTab('Standings');
    league.resolve();
    expect(league.stamp()).toBe('1 recon');
    expect(league.host.values('Start Here').join()).toMatch(/the contents on Standings.*Repair/);
  });

  test('writes nothing into merged cells at the foot of the Journal', () => {
    const league = scored();
    league.host.as(MASTER).merge('Journal', 'H4:I6');
    const before = league.events();
    expect(league.resolve().said).toMatch('Journal!H4:I6: These cells are merged');
    expect(league.events()).toEqual(before);
  });

  test.each([{ 'What happened': 'Something else' }, { 'Data 2': "' " }])(
    'still stops at a Journal that was edited unseen: %j',
    (cells) => {
      const league = unseen(scored(), 'Journal', 2, cells);
      expect(league.resolve().said).toMatch('Entry 1 has been edited');
    },
  );
});

test('the sidebar takes no more calls after five more cycles', () => {
  const [early, late] = [2, 7].map((cycle) => {
    const league = samplePlayed({ cycle, step: 'revealed' });
    return league.must(MASTER, 'view', {}, { stamp: '', history: false }).run.calls.length;
  });
  expect(late).toBeLessThanOrEqual(early);
});

describe('the timer', () => {
  test('reads little and writes no cell in a day when nobody does anything', () => {
    const league = revealed();
    ticks(league, 1);
    const calls = ticks(league, 96).flatMap((it) => it.calls);
    expect(costOf({ calls }).tabsRead).toBeLessThanOrEqual(530);
    expect(calls.filter(({ name }) => /^Range(List)?\.set/.test(name))).toEqual([]);
  });

  test('shows at its next tick what was typed unseen on Results or a faction’s tab', () => {
    const quiet = revealed();
    ticks(quiet, 3);
    const results = unseen(quiet, 'Results', 2, { Outcome: 'Void' });
    const xenos = unseen(quiet, 'Xenos', 5, { Cycle: 2, Action: 'Dance' });
    for (const league of [results, xenos]) ticks(league, 1);
    expect(results.rows('Results')[0].Status).toMatch(/void/i);
    expect(xenos.rows('Xenos', { Action: 'Dance' })[0].Verdict).toMatch('✗');
  });

  test('keeps a deadline that falls between two full looks', () => {
    const league = closed();
    league.type('Schedule', { Cycle: 2 }, { 'Action Deadline': '2027-03-01 13:40' });
    ticks(league, 6);
    expect(league.sealLine('Xenos')).not.toMatch('Action Deadline was');
    ticks(league, 1);
    expect(league.sealLine('Xenos')).toMatch('Action Deadline was');
  });

  function abandoned(first = () => {}) {
    const league = revealed();
    first(league);
    ticks(league, 3);
    for (let days = 0; days < 46; days++) {
      expect(hasTimer(league)).toBe(true);
      // The heartbeat of the ticks in between.
      league.host.advance(DAY - QUARTER);
      ticks(league, 1);
      if (!hasTimer(league)) return league;
    }
    throw new Error('The timer never rested.');
  }

  test('rests once a season is abandoned, which is no fault, and wakes at a click or an edit', () => {
    const league = abandoned();
    league.host.advance(30 * DAY);
    league.visit('', 'view');
    expect(hasTimer(league)).toBe(false);
    expect(league.view().chores).toEqual([]);
    expect(reportIn(league.clone().click('Check this sheet'))).not.toMatch(/✗.*timer/i);
    const [clicked, edited] = [league.clone(), league.clone()];
    clicked.resolve();
    edited.type('Players', { Name: 'Ada' }, { Army: 'Orks' });
    expect([clicked, edited].map(hasTimer)).toEqual([true, true]);
  });

  test("is woken after a deputy's edit by the League Master's trigger, and so stays theirs", () => {
    const league = abandoned((it) =>
      it.must(MASTER, 'nameMasters', { master: MASTER, deputies: PLAYER }),
    );
    const follower = () =>
      Object.entries(league.host.properties()).find(([key]) => key.endsWith('/follower'));
    const before = follower();
    league.resolve({ by: PLAYER });
    league.type('Players', { Name: 'Ada' }, { Army: 'Orks' }, PLAYER);
    expect(league.host.save().triggers.map(({ creator }) => creator)).toEqual([MASTER, MASTER]);
    expect([hasTimer(league), follower()]).toEqual([true, before]);
  });

  test('takes a dispatch that is typed ahead off its tab at the next tick', () => {
    const quiet = revealed();
    quiet.must(MASTER, 'openStories');
    ticks(quiet, 3);
    const row = quiet.host.values('Stories').length + 1;
    const league = unseen(quiet, 'Stories', row, {
      Kind: 'Dispatch',
      Title: 'Soon',
      Text: 'Spoiler',
      Cycle: 3,
    });
    ticks(league, 2);
    expect(league.host.values('Stories').join()).not.toMatch('Spoiler');
  });

  test('rests once the season is over', () => {
    const league = samplePlayed({ cycle: 7, step: 'closed' });
    ticks(league, 20);
    expect(hasTimer(league)).toBe(true);
    ticks(league, 20);
    expect(hasTimer(league)).toBe(false);
    league.click('Open the final');
    expect(hasTimer(league)).toBe(true);
  });
});

test('a page has only its own screens, and the script is no larger than it was', () => {
  const league = revealed();
  const keys = league.links('Ada', 'Xenos', '');
  const html = (key) => league.host.visitor().get({ key }).pages[0].html;
  const has = (key) =>
    ['Seal TacOps', 'Make a ruling', 'Generate'].map((it) => html(key).includes(it));
  expect([keys.Ada, keys.Xenos].map(has)).toEqual([
    [false, false, false],
    [true, false, false],
  ]);
  expect(Buffer.byteLength(html(keys.Ada))).toBeLessThanOrEqual(330_000);
  expect(statSync(join(BUNDLE, 'Code.js')).size).toBeLessThanOrEqual(1_396_000);
});
