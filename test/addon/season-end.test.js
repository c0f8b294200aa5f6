import { seasonTexts, unpack, zipOf } from '../../sidebar/season/archive';
import { ask, ended, must, planned } from '../cataclysm/support';
import { edited, sampleFiles } from '../cli/support';
import { justSetUp, League, MASTER, once, SITE } from '../support/league';

const exported = (league) => seasonTexts(league.must(MASTER, 'seasonRecord').value);
const csvOf = (league) =>
  Object.fromEntries(Object.entries(exported(league)).filter(([name]) => name.endsWith('.csv')));
const sent = (texts) => ({ files: unpack([['season.zip', zipOf(texts)]], []) });

function imported(texts) {
  const league = justSetUp();
  return league.must(MASTER, 'importSeason', sent(texts)).view.league;
}

const crowned = once(() => {
  const league = ended();
  league.reply('Record the champion', { 'Record the champion': 'Chaos' });
  return league;
});

test('an exported season keeps its champion', () => {
  const { crowned: entry } = crowned().view().league;
  expect(entry.champion).toBe('Chaos');
  expect(imported(exported(crowned())).crowned).toEqual(entry);
});

test.each([
  ['Chaos', 'Kaos', 'is not a faction'],
  ['2,Orders', '1,Recon', 'no champion until the last cycle is closed'],
])('a champion is refused when %s becomes %s', (from, to, cause) => {
  const files = edited(csvOf(crowned()), 'Progress.csv', from, to);
  expect(justSetUp().call(MASTER, 'importSeason', sent(files)).problems).toContainEqual(
    expect.stringMatching(`^Progress.csv, row 2.*${cause}`),
  );
});

describe('the keywords of an imported season', () => {
  const keywords = (texts) => imported(texts).setup.keywords.map(({ name }) => name);
  const usual = () =>
    justSetUp()
      .view()
      .league.setup.keywords.map(({ name }) => name);

  test.each([
    ['', []],
    ['FOB price,6\n', []],
    ['Keyword: Ash Fall,No Overwatch\n', ['Ash Fall']],
  ])('a short Settings.csv keeps the default ones: %j', (rows, added) => {
    const files = {
      ...sampleFiles(1),
      'Settings.csv': `Setting,Value\n${rows}`,
      'Progress.csv': 'Cycle,Phase\n2,Orders\n',
    };
    expect(keywords(files)).toEqual([...usual(), ...added]);
  });

  test('a whole Settings tab without keywords has none', () => {
    expect(keywords(edited(csvOf(ended()), 'Settings.csv', /^Keyword:.*\r?\n?/gm, ''))).toEqual([]);
  });
});

test("a new season ends the final's links and bids, and a copy does not take up the old battle", () => {
  const league = planned();
  league.must(MASTER, 'setSite', { address: SITE });
  const [, key] = must(league, MASTER, 'finalLink', { alliance: null }).said[0].split('key=');
  must(league, MASTER, 'finalBid', { alliance: 'Xenos', minutes: 4 });
  const { id } = must(league, key, 'finalView').battle;
  league.must(MASTER, 'newSeason');
  expect(ask(league, key, 'finalView').problems[0]).toMatch('This link does not work any more');
  expect(JSON.stringify(league.host.properties())).not.toMatch('final/');

  const copy = new League(league.host.makeCopy(MASTER, { keepProperties: false }));
  copy.click('Set up league');
  copy.click('Open the final');
  expect(must(copy, MASTER, 'finalView').battle.id).not.toBe(id);
});

test('an adopted copy has its final, exports it, and ends it with the season', () => {
  const league = planned();
  const { id } = must(league, MASTER, 'finalView').battle;
  const copy = new League(league.host.makeCopy(MASTER, { keepProperties: false }));
  copy.click('Set up league');
  expect(copy.must(MASTER, 'seasonRecord').value.whole).toContain(id);
  copy.must(MASTER, 'newSeason');
  copy.click('Open the final');
  expect(must(copy, MASTER, 'finalView').battle.id).not.toBe(id);
});

test('the final follows a restored version back over New season, and forward again', () => {
  const [before, after] = [planned(), planned()];
  after.must(MASTER, 'newSeason');
  const back = after.restoredTo(before);
  back.click('Repair');
  expect(ask(back, MASTER, 'finalView').ok).toBe(true);
  const forward = back.restoredTo(after);
  forward.click('Repair');
  expect(ask(forward, MASTER, 'finalView').problems[0]).toMatch('no final yet');
});

test('after New season, the old Standings names its champion', () => {
  const league = crowned();
  league.must(MASTER, 'newSeason');
  const named = league.rows('Season 1 Standings').filter(({ Place }) => /champion/.test(Place));
  expect(named).toMatchObject([{ Faction: 'Chaos' }]);
});
