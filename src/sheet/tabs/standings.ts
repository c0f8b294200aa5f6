import { listed } from '../../input/text';
import { bannerOf, hasStarted, positionOf, scoredTacOps } from '../../league/journal/league';
import { placings, rankedPlayers } from '../../league/journal/records';
import { uses } from '../../league/setup/in-use';
import { LIMITS } from '../../league/setup/limits';
import type { View } from '../../league/view/view';
import { attacksAllowed } from '../../rules/attacks';
import { hasCache } from '../../rules/board';
import { openTurn } from '../../rules/turn';
import { maxRows } from '../facts';
import { styleHeader } from '../style';
import { sideBySide, tableOf, type Tab, type TabColumn, type Value } from '../tab';
import { addCharts, CHART_COLUMNS, chartCells } from './standings-charts';

const COLUMNS = [
  {
    header: 'Place',
    width: 92,
    note: 'By DP; = marks a tie. This tab is drawn from the Journal, so anything typed here is overwritten.',
  },
  { header: 'Faction', width: 92, coloured: true, note: 'In its colour on the TacMap.' },
  { header: 'Hive City', width: 92, note: 'The name that it chose.' },
  { header: 'DP', width: 70, note: 'Domination Points so far.' },
  { header: 'Locations', width: 70, note: 'Held now.' },
  { header: 'Caches', width: 70, note: 'Supply Caches held now.' },
  { header: 'RP', width: 70, note: 'Its bank. The Ledger explains it.' },
  { header: 'Attacks', width: 70, note: 'This cycle. The Intel leader has more.' },
  { header: 'TacOps', width: 100, note: 'A TacOps is hidden until it is scored.' },
] as const satisfies readonly TabColumn[];

/** Each header of the players' table, with what it shows. */
const PLAYERS = {
  Player: 'name',
  Faction: 'faction',
  Army: 'army',
  Games: 'games',
  Wins: 'wins',
  Draws: 'draws',
  Losses: 'losses',
  VP: 'vp',
  'Supply Limit': 'supplyLimit',
} as const;
const PLAYER_HEADERS = Object.keys(PLAYERS);

/** Counted from 0. It leaves room for the most factions there can be. */
const PLAYERS_ROW = LIMITS.factions + 2;

function factionTable({ league, seals }: View): Value[][] {
  const position = positionOf(league);
  return tableOf(
    COLUMNS,
    placings(league.factions).map(({ place, name, hive, dp, holds, rp }) => ({
      Place: name === league.crowned?.champion ? `${place}, and champion` : place,
      Faction: name,
      'Hive City': bannerOf(league, name).hiveName || hive,
      DP: dp,
      Locations: holds.length,
      Caches: holds.filter((it) => hasCache(position.board, it)).length,
      RP: rp,
      Attacks: attacksAllowed(openTurn(position, name)),
      TacOps:
        scoredTacOps(league, name) ??
        (hasStarted(league) &&
        !seals.some((it) => it.faction === name && it.tacOps) &&
        !league.pledges.some((it) => it.faction === name && it.from)
          ? 'None'
          : 'Hidden'),
    })),
  );
}

export const STANDINGS: Tab = {
  key: 'standings',
  title: 'Standings',
  columns: [...COLUMNS, ...CHART_COLUMNS],
  draw(view) {
    const { league } = view;
    const corrected = league.cycles.flatMap(({ miscounted }) => miscounted.map(({ id }) => id));
    const note = `After the correction of ${listed(corrected)}. See Actions.`;
    const hasTacOps =
      uses(league.setup, 'TacOps') || league.cycles.some((it) => it.proofs.length > 0);
    const factions = factionTable(view).map((row) => (hasTacOps ? row : row.slice(0, -1)));
    const players = rankedPlayers(league).map((it) => Object.values(PLAYERS).map((key) => it[key]));
    const tables = [
      ...Array.from({ length: PLAYERS_ROW - 1 }, (_, row) => factions[row] ?? []),
      corrected.length > 0 ? [note] : [],
      PLAYER_HEADERS,
      ...players,
    ];
    return sideBySide([tables, COLUMNS.length], ...chartCells(league));
  },
  decorations: {
    style(sheet) {
      styleHeader(sheet.getRange(PLAYERS_ROW + 1, 1, 1, PLAYER_HEADERS.length));
      // The note on a correction runs on over the empty cells beside it.
      sheet.getRange(PLAYERS_ROW, 1).setWrap(false);
      sheet.setHiddenGridlines(true);
      const figures = COLUMNS.findIndex(({ header }) => header === 'DP');
      sheet
        .getRange(1, figures + 1, maxRows(sheet), COLUMNS.length - figures)
        .setHorizontalAlignment('center');
    },
    charts(sheet, league) {
      addCharts(sheet, league, COLUMNS.length);
    },
  },
};
