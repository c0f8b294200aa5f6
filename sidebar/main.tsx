// Each export is a part. A page is sent `start`, and the parts that src/addon/doors/pages.ts names for it.

import './app/style.css';
import './site/book.css';
import './site/site.css';

export { App } from './app/app';
export { start } from './app/start';
export { BankScreen } from './bank/bank-screen';
export { Campaign } from './campaign/campaign';
export { Chronicle } from './chronicle/chronicle';
export { CrusadeScreen } from './crusade/crusade-screen';
export { MapEditor } from './editor/map-editor';
export { FinalApp, FinalScreen } from './final/final-app';
export { LeagueScreen } from './league/league-screen';
export { ManageScreen, ToDoScreen } from './manage/manage-screen';
export { MatchesScreen } from './matches/matches-screen';
export { OrdersScreen } from './orders/orders-screen';
export { LookAgain } from './orders/seal';
export { SeasonPage } from './season/season-tasks';
export { Report } from './share/copyable';
export { FrontPage } from './site/front-page';
export { GuideScreen } from './site/guide';
export { MyGames } from './site/my-games';
export { PlayerScreen } from './site/player-screen';
export { ScheduleScreen, StandingsScreen } from './site/table-screens';

import './final/final.css';
