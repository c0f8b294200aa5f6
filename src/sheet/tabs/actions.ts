import type { Cycle, League } from '../../league/journal/league';
import { verdictTexts } from '../../league/text/cycle-text';
import { rulingsIn } from '../../league/text/entry-text';
import { houseRuleText } from '../../league/text/house-text';
import { tableOf, type Cells, type Tab, type TabColumn } from '../tab';

const COLUMNS = [
  {
    header: 'Cycle',
    width: 44,
    note: 'This tab is drawn from the Journal, so anything typed here is overwritten.',
  },
  { header: 'Faction', width: 76, coloured: true, note: 'Who gave the order.' },
  { header: 'Action', width: 76, note: 'An attack or a bonus action.' },
  { header: 'From', width: 76, note: 'Where an attack started.' },
  { header: 'Target', width: 76, note: 'A Location, or a player.' },
  { header: 'RP', width: 45, note: 'What it cost.' },
  {
    header: 'What came of it',
    width: 520,
    note: "An attack's matches, and then who has the Location and why.",
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof COLUMNS)[number]['header'];

function attackText(cycle: Cycle, faction: string, from: string, target: string): string {
  const ids = cycle.matches
    .filter((it) => it.attacker === faction && it.from === from && it.location === target)
    .map(({ id }) => id);
  return ids.length > 0
    ? `To be fought in ${ids.join(', ')}`
    : 'Unopposed: taken when the map is settled';
}

function rowsOf(cycle: Cycle): Cells<Header>[] {
  const verdicts = verdictTexts(cycle);
  return cycle.submissions.flatMap(({ faction, dropped }) => {
    const played = cycle.orders
      .filter((order) => order.faction === faction)
      .map(({ action, from, target, price, points }) => ({
        Action: action,
        From: from,
        Target: target,
        RP: action === 'Attack' ? '' : price,
        'What came of it':
          action === 'Attack'
            ? (verdicts.get(target) ?? attackText(cycle, faction, from, target))
            : points
              ? `Supply Limit +${points}`
              : cycle.actions.flatMap((it) => (it.name === action ? houseRuleText(it) : [])).join(),
      }));
    const rows = [
      ...played,
      ...dropped.map((text) => ({ Action: 'Dropped', 'What came of it': text })),
    ];
    return (rows.length > 0 ? rows : [{ Action: 'No orders' }]).map((row) => ({
      Cycle: cycle.number,
      Faction: faction,
      ...row,
    }));
  });
}

function rowsWithRulings(league: League): Cells<Header>[] {
  const { cycles } = league;
  const ruled = rulingsIn(league).map(({ cycle, text }) => ({
    Cycle: cycle,
    Action: 'Ruling',
    'What came of it': text,
  }));
  return [...cycles.flatMap(rowsOf), ...ruled].sort((a, b) => Number(a.Cycle) - Number(b.Cycle));
}

export const ACTIONS_TAB: Tab<Header> = {
  key: 'actions',
  title: 'Actions',
  columns: COLUMNS,
  draw: ({ league }) => tableOf<Header>(COLUMNS, rowsWithRulings(league)),
};
