// Set-up and two cycles as a list of acts, done by people who do again what they are told has failed.
import { agree, attack, League, MASTER, PLAYER, ROSTER, SPIREMASTERS } from './league';

/** An act gives `failed` if the person is told to do it again. `usual` is what it gives when undisturbed. */
const click = (caption) => (league, usual) => {
  // Someone who clicks again cancels a preview of a step that they did not mean to take.
  const answer = (dialog) => {
    const meant = !usual || usual.dialogs.includes(dialog.title) || dialog.buttons.length === 1;
    return meant ? agree(dialog) : 'CLOSE';
  };
  const user = league.host.as(MASTER);
  // Without a menu, people reload the sheet.
  if (user.menus().length === 0 && user.open().error) return { failed: true };
  const run = user.click(caption, { answer });
  // Google itself shows an error that no dialog of ours can.
  if (run.error && !/^Service error/.test(run.error.message)) throw run.error;
  const dialogs = run.dialogs.map(({ title }) => title);
  const told = run.dialogs.some(({ message }) => /[Tt]ry again/.test(message));
  return { dialogs, failed: told || !!run.error };
};

function page(by, call, args = {}) {
  return (league) => {
    const user = by ? league.host.as(by) : league.host.visitor();
    try {
      league.must(user, call, args, { key: by ? undefined : '' });
      // A Spiremaster's run cannot write Start Here, so the timer follows it up.
      return { failed: false, unattended: by !== MASTER };
    } catch (error) {
      if (!/^Service error|[Tt]ry again/.test(error.message)) throw error;
      return { failed: true };
    }
  };
}

/** Nobody is told of a trigger's failure. It comes round again. */
function timer(league) {
  const runs = league.host.fireTriggers();
  for (const { error } of runs) if (error) throw error;
  const failed = runs.some(({ logs }) => logs.some((it) => it.startsWith('Stopped')));
  return { failed, unattended: true };
}

/** Typing always succeeds, and is not done again. */
const typing = (type) => (league) => {
  type(league);
  return { failed: false, unattended: true };
};

const players = Object.entries(ROSTER).flatMap(([faction, names]) =>
  names.map((name) => [name, faction]),
);
const spiremasters = Object.entries(SPIREMASTERS).map(([faction, address]) => ({
  faction,
  address,
}));

function scores(league, Match, Attacker, Defender, vp) {
  const [{ row }] = league.rows('Results', { Match });
  const sides = [Attacker, Defender].map((it) => ROSTER[it].join(' & '));
  const user = league.host.as(PLAYER);
  const paste = (header, cells) => {
    const run = user.paste('Results', row, league.column('Results', header), [cells]);
    if (run?.error) throw run.error;
  };
  paste('Attacker Players', sides);
  paste('Attacker VP', vp);
}

export const ACTS = {
  'set-up': click('Set up league'),
  'the players': typing(({ host }) => host.as(MASTER).paste('Players', 2, 1, players)),
  'the Spiremasters': page(MASTER, 'nameSpiremasters', { spiremasters, way: 'sheet' }),
  'orders on a tab': typing((league) => {
    league.order('Xenos', 1, [['Cave', 'Mines']]);
    league.tickSeal('Xenos');
  }),
  'the timer': timer,
  'orders on a page': page(SPIREMASTERS.Chaos, 'sealOrders', {
    orders: [attack('High Plains', 'Mines')],
  }),
  'reveal 1': click('Resolve Cycle'),
  // Drawing it takes most of a step's time.
  'turning the picture off': typing((league) =>
    league.type('Settings', { Setting: 'TacMap picture' }, { Value: 'No' }),
  ),
  'scores 1': typing((league) => {
    scores(league, 'C1-01', 'Chaos', 'Xenos', [45, 40]);
    scores(league, 'C1-02', 'Xenos', 'Chaos', [72, 52]);
  }),
  'settle 1': click('Resolve Cycle'),
  'close 1': click('Resolve Cycle'),
  'orders 2': page(SPIREMASTERS.Chaos, 'sealOrders', { orders: [attack('High Plains', 'Mines')] }),
  'Google loses the triggers': typing(({ host }) => host.deleteTriggers()),
  'reveal 2': click('Resolve Cycle'),
  'scores 2': typing((league) => scores(league, 'C2-01', 'Chaos', 'Xenos', [60, 30])),
  'settle 2': click('Resolve Cycle'),
  'close 2': click('Resolve Cycle'),
  'a tab is deleted': typing(({ host }) => host.as(MASTER).deleteTab('Standings')),
  'Repair, which makes it again': click('Repair'),
  Repair: click('Repair'),
  'the sidebar': click('Open the sidebar'),
  "the League Master's page": page(MASTER, 'view'),
  'the website': page(null, 'view'),
};

/** Salts, receipts, ids and hashes differ with the calls that were made. */
const RANDOM = /\b[0-9a-f]{32,}\b|\b[0-9a-f]{12}\b|\b[0-9a-f]{4,8}(-[0-9a-f]{4,12}){2,4}\b/g;
const scrubbed = (data) =>
  JSON.parse(
    JSON.stringify(data, (_, it) => (typeof it === 'string' ? it.replace(RANDOM, '…') : it)),
  );

export const journalOf = ({ host }) =>
  host.tabNames().includes('Journal')
    ? host
        .values('Journal')
        .slice(1)
        .map((row) => row.slice(0, 5).join('|'))
    : [];

/** What is no decoration: what the tabs say, and who may type where. Start Here tells of refusals. */
export function substanceOf(league) {
  const { tabs, sharing } = league.host.save();
  const ours = tabs.filter(({ name }) => !['Sheet1', 'Start Here'].includes(name));
  const parts = ours.map(({ name, protection }) => {
    const cells = name === 'Journal' ? journalOf(league) : league.host.values(name).map(String);
    return [
      name,
      { cells, editors: protection?.editors?.toSorted(), open: protection?.unprotected },
    ];
  });
  return scrubbed({ ...Object.fromEntries(parts), sharing });
}

export const adviceIn = (league) => league.host.values('Start Here')[2][1];

export function decorationsOf(league) {
  const { tabs, triggers } = league.host.save();
  const parts = tabs.map((it) => [
    it.name,
    {
      counts: [it.images, it.charts, it.conditionalRules].map(({ length }) => length),
      has: [it.validations, it.formats.numberFormat, it.formats.wrap].map((all) => !!all?.length),
      rest: [it.notes, it.columnWidths, it.hiddenRows ?? [], it.hiddenColumns, it.frozenRows],
    },
  ]);
  return { ...Object.fromEntries(parts), triggers: triggers.length, advice: adviceIn(league) };
}

export const blank = () => League.blank().expectRefusals();
