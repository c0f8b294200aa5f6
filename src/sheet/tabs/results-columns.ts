import { withMissions } from '../../league/games/missions';
import type { League } from '../../league/journal/league';
import { OUTCOMES } from '../../rules/results';
import type { TabColumn } from '../tab';

const drawn = { drawn: true, optional: true } as const;
/** This Cycle tells all of these in words. */
const hidden = { ...drawn, hidden: true, width: 140 } as const;
const players = {
  width: 100,
  open: true,
  text: true,
  choices: () => ({ namesOn: 'players' }),
  note: 'Who plays. In doubles type both, like Ada & Bo, and ignore the red corner.',
} as const;

export const RESULTS_COLUMNS = [
  {
    header: 'Match',
    width: 50,
    drawn: true,
    note: 'Its id. For an extra Recon game, type players and a score on an empty row, and the id follows.',
  },
  {
    header: 'Attacker',
    width: 68,
    ...drawn,
    coloured: true,
    note: 'The faction whose attack made the match. At a neutral Location the players roll off for table roles.',
  },
  {
    header: 'Defender',
    width: 68,
    ...drawn,
    coloured: true,
    note: 'The holder, or the rival for a neutral Location.',
  },
  { header: 'Attacker Players', ...players },
  { header: 'Defender Players', ...players },
  {
    header: 'Attacker VP',
    width: 75,
    open: true,
    note: 'Victory Points of the faction under Attacker.',
  },
  {
    header: 'Defender VP',
    width: 75,
    open: true,
    note: 'Victory Points of the faction under Defender.',
  },
  {
    header: 'Outcome',
    width: 140,
    open: true,
    choices: () => OUTCOMES,
    note: 'Empty for a game that was played. A forfeit is a win for the other side; Void counts for nothing.',
  },
  {
    header: 'Date',
    width: 140,
    open: true,
    optional: true,
    note: 'When the players have agreed to meet, like 2027-03-14 19:00.',
  },
  {
    header: 'Status',
    width: 140,
    ...drawn,
    note: 'Where the game stands. It follows what is typed.',
  },
  { header: 'Location', width: 100, ...drawn, note: 'Where it is fought.' },
  { header: 'Command Limit', width: 100, ...drawn, note: 'Points that each player may field.' },
  { header: 'Advantage', width: 100, ...drawn, coloured: true, note: 'The faction that has it.' },
  {
    header: 'Mission',
    width: 140,
    ...drawn,
    changing: true,
    choices: (league: League) => [
      ...new Set(withMissions(league).setup.missions.map(({ name }) => name)),
    ],
    note: 'Drawn for its type. The League Master may pick another.',
  },
  { header: 'From', ...hidden, note: 'Where the attack came from.' },
  { header: 'Cycle', ...hidden, note: 'The cycle that it belongs to.' },
  { header: 'Format', ...hidden, note: 'Singles or doubles.' },
  { header: 'Agendas', ...hidden, note: 'How many each player picks.' },
  { header: 'Mission Type', ...hidden, note: 'Follows from who has Advantage.' },
  { header: 'Mission Link', ...hidden, note: 'Where to read the mission.' },
  {
    header: 'Deployment',
    ...hidden,
    note: "Drawn in No Man's Land. The League Master may type another over it.",
  },
  { header: 'Why', ...hidden, note: 'The tallies or the override behind it.' },
  { header: 'Comms CP', ...hidden, note: 'Extra CP from a Comms Tower in range.' },
  { header: 'Fortification', ...hidden, note: 'The defender brings one free after At Dawn.' },
  { header: 'Keyword', ...hidden, note: "The Location's keyword." },
  { header: 'Effect', ...hidden, note: 'What the keyword does.' },
  {
    header: 'Exhibition For',
    ...hidden,
    note: 'Players for whom this game is past those that count for a roster.',
  },
] as const satisfies readonly TabColumn[];

export type ResultsHeader = (typeof RESULTS_COLUMNS)[number]['header'];
