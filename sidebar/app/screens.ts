import type { Boot, Part } from '../../src/addon/doors/pages';
import { hasStarted } from '../../src/league/journal/league';
import type { PresentView } from '../../src/league/view/view';

export interface Screen {
  readonly name: string;
  readonly part: Part;
  offered(view: PresentView, boot: Boot): boolean;
  /** The page opens on the first screen that has work waiting. */
  waiting?(view: PresentView, boot: Boot): boolean;
}

export const SCREENS: readonly Screen[] = [
  {
    name: 'Orders',
    part: 'OrdersScreen',
    offered: ({ secrets }) => secrets !== null,
    waiting: ({ league }) => league.phase === 'orders',
  },
  {
    name: 'Matches',
    part: 'MatchesScreen',
    offered: () => true,
    waiting: ({ league }) => league.phase === 'matches' || league.phase === 'recon',
  },
  {
    name: 'League',
    part: 'LeagueScreen',
    offered: () => true,
    waiting: ({ viewer }) => !viewer.master,
  },
  { name: 'Bank', part: 'BankScreen', offered: () => true },
  { name: 'Crusade', part: 'CrusadeScreen', offered: () => true },
  {
    name: 'Manage',
    part: 'ManageScreen',
    offered: ({ viewer }) => viewer.master,
    waiting: () => true,
  },
];

const shared = (name: string): Screen[] => SCREENS.filter((screen) => screen.name === name);
const finalWaits = ({ league }: PresentView, boot: Boot): boolean =>
  !!boot.final && league.phase === 'over' && !league.crowned;
const ordersWait = ({ league, seals, secrets }: PresentView): boolean =>
  league.phase === 'orders' &&
  seals.some((it) => it.faction === secrets?.faction && (!it.orders?.complete || it.lookAgain));
const always = (): boolean => true;

/** The website, and with a private link the holder's own screens too. */
export const SITE_SCREENS: readonly Screen[] = [
  { name: 'To do', part: 'ToDoScreen', offered: ({ viewer }) => viewer.remote, waiting: always },
  {
    name: 'My games',
    part: 'MyGames',
    offered: ({ viewer }) => viewer.player !== null,
    waiting: (view, boot) => !boot.player && !ordersWait(view) && !finalWaits(view, boot),
  },
  {
    name: 'Front page',
    part: 'FrontPage',
    offered: always,
    waiting: (view, boot) =>
      !boot.player && !(view.secrets && view.league.phase === 'orders') && !finalWaits(view, boot),
  },
  ...shared('Orders'),
  {
    name: 'Final',
    part: 'FinalScreen',
    offered: (_, boot) => !!boot.final,
    waiting: ({ league }, boot) => league.phase === 'over' && !boot.player,
  },
  { name: 'Matches', part: 'MatchesScreen', offered: always },
  { name: 'Standings', part: 'StandingsScreen', offered: always },
  { name: 'Schedule', part: 'ScheduleScreen', offered: always },
  {
    name: 'Players',
    part: 'PlayerScreen',
    offered: always,
    waiting: always,
  },
  { name: 'Chronicle', part: 'Chronicle', offered: ({ league }) => hasStarted(league) },
  ...shared('Bank'),
  ...shared('Crusade'),
  { name: 'How it works', part: 'GuideScreen', offered: always },
];
