import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import writeExcelFile from 'write-excel-file/node';
import { outcomeOf } from '../../src/cli/outcome';
import { opening } from '../../src/practice/opening';
import { rolesIn } from '../../src/practice/roles';
import { readSource } from '../../src/cli/source';
import { Host } from '../../src/host';
import { describeProblem } from '../../src/input/problem';
import { planned, replan } from '../cataclysm/support';
import { DISPATCH, mapArt } from '../support/calls';
import { BUNDLE, closed, League, MASTER, newLeague, scored } from '../support/league';
import { EXPECTED, folderOf, hiveWar, inProcess, sampleFiles } from './support';

async function workbook(tabs) {
  const path = join(folderOf({}), 'League.xlsx');
  const cell = (it) =>
    it?.getTime ? { value: new Date(it), format: 'm/d/yyyy h:mm' } : it === '' ? null : it;
  const sheets = Object.entries(tabs).map(([sheet, rows]) => ({
    sheet,
    data: rows.map((row) => row.map(cell)),
  }));
  writeFileSync(path, await writeExcelFile(sheets).toBuffer());
  return path;
}

const seasonTabs = () =>
  Object.fromEntries(
    Object.entries(sampleFiles(1)).map(([name, text]) => [
      name.replace('.csv', ''),
      Papa.parse(text, { dynamicTyping: true }).data,
    ]),
  );

const download = ({ host }) =>
  Object.fromEntries(host.tabNames().map((name) => [name, host.values(name)]));

async function problemsIn(path) {
  try {
    opening(join(BUNDLE, '..'), await readSource(path));
    return '';
  } catch ({ problems }) {
    return problems.map(describeProblem).join('\n');
  }
}

test("a workbook with a tab for each of a season's files plays as the folder does", async () => {
  const { Players, ...tabs } = seasonTabs();
  const path = await workbook({
    Notes: [['Hi']],
    'players.csv': [['Us'], [], ...Players],
    ...tabs,
  });
  expect(JSON.parse((await inProcess('replay', path, '--json')).stdout).cycles).toEqual([
    EXPECTED.cycles[0],
  ]);
});

test('a missing tab, a name that became a date and a false workbook are each named', async () => {
  const tabs = seasonTabs();
  tabs.Players[1][0] = new Date('2027-05-04');
  delete tabs.Actions;
  expect(await problemsIn(await workbook(tabs))).toMatch(
    /^Players!A2: .* into the date 2027-05-04\..*\n.*League.xlsx: A season needs the tab Actions/,
  );
  const fake = join(folderOf({ 'a.xlsx': 'Name,Faction' }), 'a.xlsx');
  expect(await problemsIn(fake)).toContain('This is not an .xlsx workbook');
});

test('a downloaded league gives its standings, though tabs were renamed, and warns of seals', async () => {
  const league = closed();
  const { Journal, Players, ...tabs } = download(league);
  const path = await workbook({ ...tabs, Log: Journal, Roster: Players });
  const { stdout, stderr } = hiveWar('replay', path, '--json');
  expect(JSON.parse(stdout)).toEqual(outcomeOf(league.host.as(MASTER)));
  expect(stderr).toMatch(/^Warning: .*hidden TacOps and sealed orders are missing.*\n$/);
});

test('practice goes on from a download, with its dates, typed orders and scores', async () => {
  const league = scored();
  for (const row of [2, 3]) league.type('Results', row, { Date: '2027-03-14' });
  league.type('Schedule', { Cycle: 2 }, { Starts: '2027-04-01 19:30' });
  league.order('Xenos', 2, [['Cave', 'Mines']]);
  const source = await readSource(await workbook(download(league)));
  const saved = opening(join(BUNDLE, '..'), source);
  const copy = new League(new Host({ project: BUNDLE, saved }));
  expect(copy.view().games).toEqual(league.view().games);
  expect(copy.view().league.setup).toEqual(league.view().league.setup);
  expect(copy.rows('Xenos', { Cycle: 2 })).toMatchObject([{ From: 'Cave', Target: 'Mines' }]);
  expect(rolesIn(copy.host).map(({ name }) => name)).toContain('Xenos Spiremaster');
});

test("a download that has not started keeps the club's own tabs", async () => {
  const league = newLeague();
  league.must(MASTER, 'addHouseRules', {
    houseRules: [{ Name: 'Aid', Kind: 'Event', Effect: 'RP', Amount: 1 }],
  });
  league.must(MASTER, 'openRulesText', {});
  league.type('Rules', 2, { Text: 'Bring dice.' });
  league.must(MASTER, 'writeStory', { cells: DISPATCH });
  const saved = opening(join(BUNDLE, '..'), await readSource(await workbook(download(league))));
  const {
    league: { setup },
    voice,
  } = new League(new Host({ project: BUNDLE, saved })).view();
  expect(voice.dispatch.text).toBe(DISPATCH.Text);
  expect([setup.houseRules[0].name, setup.rulesText[0].text]).toEqual(['Aid', 'Bring dice.']);
});

test("a download's poster and website have the club's art, and the day of the final", async () => {
  const league = planned();
  replan(league, { date: '2027-10-02' });
  league.must(MASTER, 'savePictures', { map: mapArt() });
  const [path, out] = [await workbook(download(league)), folderOf({})];
  await inProcess('map', path, '--out', join(out, 'map.svg'));
  expect(readFileSync(join(out, 'map.svg'), 'utf8')).toContain(`base64,${mapArt().jpeg}`);
  await inProcess('site', path, out);
  const [, boot] = /data-boot="(.*?)"/.exec(readFileSync(join(out, 'index.html'), 'utf8'));
  const { pictures, finalDay } = JSON.parse(decodeURIComponent(boot));
  expect(pictures).toEqual({ map: { jpeg: mapArt().jpeg, box: mapArt().box } });
  expect(finalDay.at).toMatch('2027-10-02');
});

test('a Journal that was edited in the download is not believed', async () => {
  const tabs = download(closed());
  tabs.Journal[2][4] = 'Chaos wins';
  expect(await problemsIn(await workbook(tabs))).toMatch(/Journal!A3: Entry 2 has been edited/);
});
