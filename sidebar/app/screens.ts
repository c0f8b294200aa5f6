import type { FunctionComponent } from 'preact';
import type { Boot } from '../../src/addon/doors/pages';
import { hasStarted } from '../../src/league/journal/league';
import type { PresentView } from '../../src/league/view/view';
import { BankScreen } from '../bank/bank-screen';
import { Chronicle } from '../chronicle/chronicle';
import { CrusadeScreen } from '../crusade/crusade-screen';
import { FinalScreen } from '../final/final-app';
import { LeagueScreen } from '../league/league-screen';
import { ManageScreen, ToDoScreen } from '../manage/manage-screen';
import { MatchesScreen } from '../matches/matches-screen';
import { OrdersScreen } from '../orders/orders-screen';
import { FrontPage } from '../site/front-page';
import { GuideScreen } from '../site/guide';
import { MyGames } from '../site/my-games';
import { PlayerScreen } from '../site/player-screen';
import { ScheduleScreen, StandingsScreen } from '../site/table-screens';

export interface Screen {
  readonly name: string;
  readonly Body: FunctionComponent;
  offered(view: PresentView, boot: Boot): boolean;
  /** The page opens on the first screen that has work waiting. */
  waiting?(view: PresentView, boot: Boot): boolean;
}

export const SCREENS: readonly Screen[] = [
  {
    name: 'Orders',
    Body: OrdersScreen,
    offered: ({ secrets }) => secrets !== null,
    waiting: ({ league }) => league.phase === 'orders',
  },
  {
    name: 'Matches',
    Body: MatchesScreen,
    offered: () => true,
    waiting: ({ league }) => league.phase === 'matches' || league.phase === 'recon',
  },
  {
    name: 'League',
    Body: LeagueScreen,
    offered: () => true,
    waiting: ({ viewer }) => !viewer.master,
  },
  { name: 'Bank', Body: BankScreen, offered: () => true },
  { name: 'Crusade', Body: CrusadeScreen, offered: () => true },
  {
    name: 'Manage',
    Body: ManageScreen,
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
  { name: 'To do', Body: ToDoScreen, offered: ({ viewer }) => viewer.remote, waiting: always },
  {
    name: 'My games',
    Body: MyGames,
    offered: ({ viewer }) => viewer.player !== null,
    waiting: (view, boot) => !boot.player && !ordersWait(view) && !finalWaits(view, boot),
  },
  {
    name: 'Front page',
    Body: FrontPage,
    offered: always,
    waiting: (view, boot) =>
      !boot.player && !(view.secrets && view.league.phase === 'orders') && !finalWaits(view, boot),
  },
  ...shared('Orders'),
  {
    name: 'Final',
    Body: FinalScreen,
    offered: (_, boot) => !!boot.final,
    waiting: ({ league }, boot) => league.phase === 'over' && !boot.player,
  },
  { name: 'Matches', Body: MatchesScreen, offered: always },
  { name: 'Standings', Body: StandingsScreen, offered: always },
  { name: 'Schedule', Body: ScheduleScreen, offered: always },
  {
    name: 'Players',
    Body: PlayerScreen,
    offered: always,
    waiting: always,
  },
  { name: 'Chronicle', Body: Chronicle, offered: ({ league }) => hasStarted(league) },
  ...shared('Bank'),
  ...shared('Crusade'),
  { name: 'How it works', Body: GuideScreen, offered: always },
];
