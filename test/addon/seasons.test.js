import { join } from 'node:path';
import { playSeason } from '../../src/cli/play/play-season';
import { readSeasonFolder } from '../../src/cli/season-folder';
import { costOf } from '../support/cost';
import { League, MASTER } from '../support/league';
import { randomSeason } from '../support/random';

const MOST_CALLS = { setUp: 1050, step: 92, sidebar: 20 };
const DRAWN_TABS = ['Start Here', 'TacMap', 'Standings', 'Actions', 'Ledger'];

function expectBanksToAddUp(league, factions) {
  for (const { name } of factions) {
    let bank = 0;
    for (const line of league.rows('Ledger', { Faction: name })) {
      bank += line.RP;
      expect(line).toMatchObject({ Bank: bank, Reason: expect.stringMatching(/\w/) });
      expect(bank).toBeGreaterThanOrEqual(0);
    }
    expect(league.standing(name).RP).toBe(bank);
  }
}

/** A copy that has the Journal and nothing else: no other tab, and no properties. */
function rebuiltFromJournal({ host }) {
  const copy = new League(host.makeCopy(MASTER, { keepProperties: false }));
  for (const tab of host.tabNames()) if (tab !== 'Journal') copy.host.as(MASTER).deleteTab(tab);
  copy.click('Set up league');
  return copy;
}

function drawn(league) {
  const games = league
    .rows('Results')
    .filter((it) => !['Not played', 'Open'].includes(it.Status) || it.Location !== 'Recon')
    .map((it) => ({ ...it, row: null }))
    .sort((a, b) => a.Match.localeCompare(b.Match));
  return { games, tabs: [...DRAWN_TABS, 'Players'].map((tab) => league.host.values(tab)) };
}

describe.each([11, 12, 13, 14, 15])('random season %i', (seed) => {
  const season = randomSeason(seed, { factions: seed - 9, cycles: 3 });
  const stages = [];

  beforeAll(() => {
    const league = League.blank();
    const after = ({ step }) =>
      ['revealed', 'settled', 'closed'].includes(step) && stages.push(league.clone());
    expect(playSeason(league.host, season, { after, unseen: true }).problems).toEqual([]);
    expect(stages.length).toBeGreaterThanOrEqual(6);
  });

  test('after every step, each bank is the sum of its Ledger lines and was never negative', () => {
    for (const league of stages) expectBanksToAddUp(league, season.factions);
  });

  test('the Journal alone rebuilds every drawn tab, in mid-cycle and at the end', () => {
    for (const league of [stages[seed % stages.length], stages.at(-1)]) {
      expect(drawn(rebuiltFromJournal(league))).toEqual(drawn(league));
    }
  });
});

test('the sample season stays within its budgets of calls and bytes, which do not grow with it', () => {
  const league = League.blank();
  const sample = readSeasonFolder(join(__dirname, '../fixtures/season'), []);
  const steps = [];
  const after = ({ cycle, step }) => {
    if (![2, 7].includes(cycle) || !['typed', 'played', 'settled'].includes(step)) return;
    const run = league.clone().resolve();
    expect(run.titles).toEqual([expect.stringMatching(`cycle ${cycle}\\?`)]);
    steps.push(costOf(run).calls);
  };
  const { reached } = playSeason(league.host, sample, { after, unseen: true });
  expect(reached).toEqual({ cycle: 7, step: 'closed' });
  expect(Math.max(...steps)).toBeLessThanOrEqual(MOST_CALLS.step);
  for (const run of [League.blank().click('Set up league'), league.click('Repair')]) {
    expect(costOf(run).calls).toBeLessThanOrEqual(MOST_CALLS.setUp);
    expect(costOf(run).readsAfterWrites).toBeLessThanOrEqual(40);
  }
  const sidebar = costOf(league.must(MASTER, 'view', {}, { stamp: '', history: false }).run);
  expect(sidebar.calls).toBeLessThanOrEqual(MOST_CALLS.sidebar);
  expect(sidebar.bytes).toBeLessThanOrEqual(40_000);
});
