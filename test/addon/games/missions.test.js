import { starterPack } from '../../../src/league/setup/starter-pack';
import { costOf } from '../../support/cost';
import { MASTER, once, ordered, revealed } from '../../support/league';
import { exported, imported } from '../../support/walk';

const FIRST = ['Mission', 'Type', 'Link', 'Deployments'];
const missionsOf = (league) => league.view().league.setup.missions;
const typedOn = (league) => league.host.values('Missions');

const packed = once(() => {
  const league = ordered();
  league.must(MASTER, 'addStarterPack');
  return league;
});

/** The pack is recorded with the start, and edited after it. */
const edited = once(() => {
  const league = packed();
  league.resolve();
  league.type(
    'Missions',
    { Mission: 'Dead Drop' },
    { Scoring: 'Up to 60 VP: hold\nUp to 40 VP: "kill", quickly', Credit: '' },
  );
  league.append('Missions', [
    { Mission: 'Ours', Type: 'Recon', Drawing: 'Table 44 x 30\nMarker A 22,15' },
  ]);
  league.apply();
  return league;
});

test("a league of the book has no briefing's columns until it asks for them", () => {
  const league = revealed();
  league.host.as(MASTER).deleteTab('Missions');
  league.click('Repair');
  expect(typedOn(league)).toEqual([FIRST]);
  expect(exported(league)['Missions.csv']).not.toMatch('Scoring');
  league.host.as(MASTER).type('Missions', 'E1', 'My notes');
  league.must(MASTER, 'openMissions');
  league.must(MASTER, 'openMissions');
  expect(typedOn(league)[0].join()).toBe(
    `${FIRST},My notes,Story,Set-up,Drawing,Objectives,Scoring,Advantage,Credit`,
  );
});

test('in mid-season the pack counts at once, comes once, and records nothing else that is typed', () => {
  const league = revealed();
  league.append('Missions', [{ Mission: 'Waiting', Type: 'Recon' }]);
  league.must(MASTER, 'addStarterPack');
  league.must(MASTER, 'addStarterPack');
  expect(missionsOf(league)).toEqual(starterPack());
  expect(league.rows('Missions')).toHaveLength(11);
});

test('This Cycle has each mission to play, and neither a step nor a first screen costs more', () => {
  const [league, plain] = [packed(), ordered()];
  plain.must(MASTER, 'addMission', { Mission: 'A', Type: 'Recon', Link: '', Deployments: '' });
  const [step, plainStep] = [league, plain].map((it) => costOf(it.resolve()));
  expect(step.calls + step.others).toBeLessThanOrEqual(plainStep.calls + plainStep.others);
  const [bytes, plainBytes] = [league, plain].map(
    (it) => costOf(it.must(MASTER, 'view', {}, { stamp: '', history: false }).run).bytes,
  );
  expect(bytes - plainBytes).toBeLessThan(1200);
  const text = league.host.values('This Cycle').join('\n');
  const rows = league.rows('Results');
  expect(rows).toHaveLength(2);
  for (const { Mission } of rows) {
    const { type, briefing } = starterPack().find(({ name }) => name === Mission);
    expect(text.split(`▸ Mission: ${Mission} (${type})\n${briefing.story}`)).toHaveLength(2);
  }
  expect(text).toMatch(/🟥[^]*" across, \d+" down[^]*SCORING, OUT OF 100[^]*not been playtested/u);
});

test('a bad drawing or a long part is refused at its cell', () => {
  const league = edited();
  const row = league.type(
    'Missions',
    { Mission: 'Ours' },
    { Drawing: 'Marker A 70,2', Story: 'a'.repeat(1201) },
  );
  const { said } = league.apply();
  expect(said).toMatch(`${league.cell('Missions', row, 'Drawing')}: "Marker A 70,2" has 70,2 off`);
  expect(said).toMatch(`${league.cell('Missions', row, 'Story')}: Story is longer than 1200`);
  expect(missionsOf(league)).toEqual(missionsOf(edited()));
});

test.each([
  [
    'Repair of the deleted tab',
    (league) => {
      league.host.as(MASTER).deleteTab('Missions');
      league.click('Repair');
      return league;
    },
  ],
  [
    'New season',
    (league) => {
      league.must(MASTER, 'newSeason');
      return league;
    },
  ],
  ['Season.json', (league) => imported(exported(league))],
  [
    'the CSV files',
    (league) => {
      const texts = exported(league);
      delete texts['Season.json'];
      return imported(texts);
    },
  ],
])('edited missions survive %s', (_, through) => {
  const [before, after] = [edited(), through(edited())];
  expect(missionsOf(before)[9].briefing.scoring).toMatch('hold\nUp to 40');
  expect(missionsOf(after)).toEqual(missionsOf(before));
  expect(typedOn(after)).toEqual(typedOn(before));
});

test('Repair takes a duplicate of the plain tab in its place', () => {
  const league = ordered();
  league.append('Missions', [{ Mission: 'Ambush', Type: 'Recon' }]);
  league.host.as(MASTER).duplicateTab('Missions');
  league.host.as(MASTER).deleteTab('Missions');
  league.click('Repair');
  expect(missionsOf(league).filter(({ type }) => type === 'Recon')).toMatchObject([
    { name: 'Ambush' },
  ]);
});
