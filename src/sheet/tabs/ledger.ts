import { ledgerText } from '../../league/text/ledger-text';
import { tableOf, type Tab, type TabColumn } from '../tab';

/** The first five fit across a phone. */
const COLUMNS = [
  {
    header: 'Cycle',
    width: 44,
    note: 'This tab is drawn from the Journal, so anything typed here is overwritten.',
  },
  { header: 'Faction', width: 72, coloured: true, note: 'Whose bank.' },
  { header: 'RP', width: 44, note: 'Paid in, or below zero, paid out.' },
  { header: 'Bank', width: 44, note: 'The bank after this line.' },
  { header: 'Reason', width: 140, note: 'Why.' },
  { header: 'Player', width: 140, note: 'Who earned it, or whom it was spent on.' },
] as const satisfies readonly TabColumn[];

export const LEDGER: Tab = {
  key: 'ledger',
  title: 'Ledger',
  columns: COLUMNS,
  draw: ({ league }) =>
    tableOf(
      COLUMNS,
      league.ledger.map((line) => ({
        Cycle: line.cycle,
        Faction: line.faction,
        RP: line.rp,
        Bank: line.bank,
        Player: ledgerText(line).player,
        Reason: ledgerText(line).reason,
      })),
    ),
};
