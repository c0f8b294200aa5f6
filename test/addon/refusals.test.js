// Google refuses, and the league goes on. Each method is refused in one act that calls it.
// REFUSALS=all tries every such act, and more seeds. REFUSALS=calls refuses each single call.
import { League } from '../support/league';
import { ACTS, adviceIn, blank, decorationsOf, journalOf, substanceOf } from '../support/refusals';

const EXHAUSTIVE = process.env.REFUSALS === 'all';

/** Nobody misses these enough to be told. */
const NICETIES = /^(Cache|Spreadsheet\.(toast|setActiveSheet|deleteSheet))/;
const TRIGGERS = /Trigger/;
const SHOWN =
  /Image|newBlob|Chart|Validation|ConditionalFormat|^Range\.set(?!Value)|^Sheet\.(hide|show|set(Column|Frozen|Tab|Hidden))/;
const isDecoration = (method) => [NICETIES, TRIGGERS, SHOWN].some((it) => it.test(method));
const isBuffered = (method) =>
  /^(Range|Sheet|Protection|OverGridImage)\.(?!get|can|new|protect)/.test(method);

const resumed = (saved) => League.from(saved).expectRefusals();

/** The undisturbed season, with the host's count of the methods that each act calls. */
function play() {
  const league = blank();
  return Object.entries(ACTS).map(([name, act]) => {
    const [before, journalBefore] = [league.host.save(), journalOf(league)];
    league.host.refuse();
    const usual = act(league);
    const { made } = league.host.calls();
    const after = { substance: substanceOf(league), decorations: decorationsOf(league) };
    return { name, act, usual, made, before, journalBefore, after, saved: league.host.save() };
  });
}

const SEASON = play();
const METHODS = [...new Set(SEASON.flatMap(({ made }) => Object.keys(made)))].sort();
const DECORATIONS = METHODS.filter(isDecoration);

/** A step has most to lose, and the later acts are the quicker. */
function actsCalling(method) {
  const all = SEASON.filter(({ made }) => method in made).reverse();
  if (EXHAUSTIVE) return all;
  return [
    all.find(({ name }) => name.startsWith('reveal')) ??
      all.find(({ name }) => name === 'Repair') ??
      all[0],
  ];
}

const cases = (methods, lateToo) =>
  methods.flatMap((method) =>
    actsCalling(method).flatMap((scene) =>
      (lateToo && isBuffered(method) ? [false, true] : [false]).map((late) => [
        `${method} is refused${late ? ' late' : ''} in ${scene.name}`,
        { methods: [method], late },
        scene,
      ]),
    ),
  );

function refusedIn({ before, act, usual }, refusals) {
  const league = resumed(before);
  league.host.refuse(refusals);
  const outcome = act(league, usual);
  expect(league.host.calls().refused).not.toEqual([]);
  league.host.refuse();
  return { league, outcome };
}

/** All that there is to see, once this act has had its chance to put things right. */
function after(name, league) {
  ACTS[name](league);
  return { substance: substanceOf(league), decorations: decorationsOf(league) };
}

function usualAfter(name, scene) {
  return (scene[name] ??= after(name, resumed(scene.saved)));
}

function comesRight(scene, refusals) {
  const { league, outcome } = refusedIn(scene, refusals);
  const journal = scene.after.substance.Journal.cells;
  expect(outcome.failed ? [scene.journalBefore, journal] : [journal]).toContainEqual(
    journalOf(league),
  );
  if (outcome.failed) expect(scene.act(league, scene.usual).failed).toBe(false);
  const wayOn = /Repair|Set up league/.test(adviceIn(league))
    ? 'Repair'
    : outcome.unattended && 'the timer';
  if (wayOn) expect(after(wayOn, league).substance).toEqual(usualAfter(wayOn, scene).substance);
  else expect(substanceOf(league)).toEqual(scene.after.substance);
}

test('the undisturbed season plays two cycles', () => {
  expect(SEASON.filter(({ usual }) => usual.failed)).toEqual([]);
  expect(SEASON.at(-1).after.substance.Journal.cells.join()).toMatch(
    /Xenos takes Mines.*Chaos takes Mines from Xenos.*\|2\|Cycle closed/s,
  );
  expect(DECORATIONS).toEqual(expect.arrayContaining(['OverGridImage.replace', 'Sheet.hideRows']));
});

test.each(cases(DECORATIONS, EXHAUSTIVE))('the work is finished when %s', (_, refusals, scene) => {
  const { league, outcome } = refusedIn(scene, refusals);
  expect(outcome.failed).toBe(false);
  expect(substanceOf(league)).toEqual(scene.after.substance);
  if (!NICETIES.test(refusals.methods[0]))
    expect(adviceIn(league)).toMatch(/Google would not show|The timer could not be started/);
  if (EXHAUSTIVE) expect(after('Repair', league)).toEqual(usualAfter('Repair', scene));
});

test.each(
  cases(
    METHODS.filter((it) => !isDecoration(it)),
    true,
  ),
)('nothing wrong is recorded, and there is a way on, when %s', (_, refusals, scene) =>
  comesRight(scene, refusals),
);

if (process.env.REFUSALS === 'calls')
  describe.each(
    SEASON.filter(({ made }) => Object.keys(made).length > 0).map((it) => [it.name, it]),
  )('in %s', (_, scene) => {
    const calls = Object.values(scene.made).reduce((sum, count) => sum + count, 0);
    const all = Array.from({ length: calls }, (_, index) => index + 1);
    test.each(all)('call %i is refused once', (call) => comesRight(scene, { call, late: true }));
  });

test.each(['reveal 2', 'settle 1'])('no row is half written by a late error in %s', (name) => {
  const scene = SEASON.find((it) => it.name === name);
  const { calls } = resumed(scene.before).resolve();
  const writes = calls.flatMap((it, index) => (it.name === 'Range.setValues' ? index + 1 : []));
  // The Journal and Results come first.
  for (const call of writes.slice(0, 4)) comesRight(scene, { call, late: true });
});

test.each([false, true])(
  'two cycles are played with every decoration refused (late: %s)',
  (late) => {
    const league = blank();
    // Without its builder's methods, no write would be reached to fail late.
    league.host.refuse({ methods: late ? DECORATIONS.filter(isBuffered) : DECORATIONS, late });
    expect(
      SEASON.filter(({ act, usual }) => act(league, usual).failed).map(({ name }) => name),
    ).toEqual([]);
    expect(substanceOf(league)).toEqual(SEASON.at(-1).after.substance);
    expect(adviceIn(league)).toMatch(/would not show the charts.*the dropdowns.*Repair/s);
    league.host.refuse();
    expect(after('Repair', league)).toEqual(usualAfter('Repair', SEASON.at(-1)));
  },
);

test.each(Array.from({ length: EXHAUSTIVE ? 40 : 2 }, (_, seed) => seed + 1))(
  'two cycles are played while one call in 500 fails (seed %i)',
  (seed) => {
    const league = blank();
    league.host.refuse({ random: { oneIn: 500, seed }, late: seed % 2 === 0 });
    for (const { act, usual } of SEASON) {
      let clicks = 1;
      while (act(league, usual).failed) expect(++clicks).toBeLessThan(10);
    }
    expect(league.host.calls().refused.length).toBeGreaterThan(2);
    expect(journalOf(league)).toEqual(SEASON.at(-1).after.substance.Journal.cells);
    league.host.refuse();
    expect(after('Repair', league)).toEqual(usualAfter('Repair', SEASON.at(-1)));
  },
);
