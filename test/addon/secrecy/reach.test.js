// Two leagues differ only in what Imperium has sealed. Whatever anyone else can get at must be the
// same in both, apart from the receipts: that finds a leak in any form, even a length or a picture.
import {
  attack,
  bonus,
  keepPicture,
  MASTER,
  newLeague,
  PLAYER,
  SPIREMASTERS,
} from '../../support/league';

keepPicture();

const { Imperium, Xenos } = SPIREMASTERS;
const SECRETS = [
  {
    tacOps: 'Blitz',
    orders: [
      attack('Bay', 'Sump'),
      attack('Bay', 'Sump'),
      attack('Road', 'Ash Wastes'),
      attack('Road', 'Ash Wastes'),
    ],
  },
  {
    tacOps: 'Domination',
    orders: [
      attack('Frozen Lake', 'Black Shore'),
      attack('Landbridge', 'Slag Heaps'),
      attack('Landbridge', 'Slag Heaps'),
      attack('Road', 'Ash Wastes'),
      bonus('Comms Tower', 'Bay'),
      bonus('Train Recruits', 'Ada'),
    ],
  },
];

function sealing({ tacOps, orders }) {
  const league = newLeague();
  const runs = [
    league.must(Imperium, 'sealTacOps', { tacOps }).run,
    league.must(Imperium, 'sealOrders', { orders }).run,
  ];
  return { league, logs: runs.flatMap((run) => run.logs) };
}

const withoutDigests = (value) =>
  JSON.stringify(value).replace(
    /[0-9a-f]{16,}|\b[0-9a-f]{4}(-[0-9a-f]{4}){2}\b/g,
    (it) => it.length,
  );

function allThatOthersSee(secrets) {
  const { league, logs } = sealing(secrets);
  const shown = ({ value, dialogs, toasts, pages, logs: lines }) => ({
    value,
    dialogs,
    toasts,
    pages,
    lines,
  });
  const seen = [MASTER, Xenos, PLAYER].flatMap((by) => [
    league.call(by, 'view').run,
    league.call(by, 'openLarge').run,
    ...['Resolve Cycle', 'Open the sidebar', 'Choose hidden TacOps', 'Name the Spiremasters'].map(
      (item) => league.click(item, { by, answer: () => 'CLOSE' }),
    ),
  ]);
  league.order('Imperium', 1, [{ Action: 'Comms Tower', Target: 'Bay' }]);
  seen.push(league.click('Set up league'), ...league.host.fireTriggers());
  return { seen: seen.map(shown), logs, ...league.everything() };
}

test('before the reveal, no cell, note, picture, property, log or reply to others tells of a secret', () => {
  const [first, second] = SECRETS.map(allThatOthersSee);
  expect(withoutDigests(first) === withoutDigests(second)).toBe(true);
  expect(JSON.stringify(first.properties)).not.toMatch(/Blitz|Sump|Attack/);
  expect(JSON.stringify(first.seen)).toMatch(
    'Imperium: sealed 2027-03-01 12:00 by its Spiremaster, legal',
  );
});

test('the same comparison does tell the two apart for their own Spiremaster, and after the reveal', () => {
  const leagues = SECRETS.map((secrets) => sealing(secrets).league);
  const distinct = (look) => new Set(leagues.map((league) => withoutDigests(look(league)))).size;
  expect(distinct((league) => league.view(Imperium))).toBe(2);
  expect(distinct((league) => league.resolve() && league.everything())).toBe(2);
});

test('a TacOps stays hidden after the reveal, and a preview does not tell that it is met', () => {
  const orders = [
    attack('Bay', 'Sump'),
    attack('Frozen Lake', 'Black Shore'),
    attack('Road', 'Ash Wastes'),
    attack('Landbridge', 'Slag Heaps'),
  ];
  const [met, unmet] = ['Blitz', 'Assault'].map((tacOps) => {
    const { league } = sealing({ tacOps, orders });
    league.resolve();
    return withoutDigests([
      league.resolve({ answer: () => 'CANCEL' }).said,
      league.view(),
      league.everything(),
    ]);
  });
  expect(met === unmet).toBe(true);
  expect(met).toMatch('Settle cycle 1?');
});

test('sealed orders that a typed price may make illegal are reported without saying what they are', () => {
  const { league } = sealing(SECRETS[1]);
  league.type('Settings', { Setting: 'Comms Tower price' }, { Value: 50 });
  const { said } = league.resolve({ answer: () => 'CANCEL' });
  expect(said).toMatch('Imperium: It has not looked again');
  expect(said).not.toMatch(/Tower|Bay/);
});
