import * as v from 'valibot';

import type { LocalDate } from '../../input/dates';
import type { Order } from '../../rules/order';
import type { TacOps } from '../../rules/position';
import type { Desk, DraftState, Handle, LiveDesk } from '../games/desk';
import { gamesOf, type Game } from '../games/game';
import { whyLookAgain } from '../games/look-again';
import { withMissions } from '../games/missions';
import type { Person } from '../games/options';
import {
  countsFrom,
  lostPledge,
  sealedAmongOthers,
  shownOrders,
  whyNoTacOps,
} from '../games/sealing';
import type { Story } from '../games/tales';
import { rowsDue } from '../games/typed-rows';
import {
  factionNames,
  presentPlayers,
  scoredTacOps,
  type League,
  type Present,
} from '../journal/league';
import { receiptOf, type Receipt, type SealedOrders, type SealedTacOps } from '../journal/receipts';
import { LIMITS } from '../setup/limits';
import { record } from '../setup/schema';
import type { Player } from '../setup/setup';
import type { Way } from '../text/office-text';

/** Who is looking. */
export interface Viewer extends Person {
  /** Digests of their address or browser, the likeliest to last first. A seal is shown only to those that it names. */
  readonly marks: readonly string[];
}

/** Someone who can be given a private link. */
export interface Holder {
  readonly role: 'League Master' | 'Spiremaster' | 'player';
  /** Of the faction, or of the player; empty for the League Master. */
  readonly name: string;
}

export const ANYONE: Viewer = {
  master: false,
  remote: false,
  faction: null,
  player: null,
  editor: false,
  marks: [],
};

/** What everyone may know of a faction's secrets. */
export interface SealStatus {
  readonly faction: string;
  readonly orders: Receipt | null;
  /** What has changed since they were sealed, until the faction has looked again. */
  readonly lookAgain: string | null;
  readonly tacOps: Receipt | null;
}

/** What only a faction's Spiremaster sees. */
export interface Secrets {
  readonly faction: string;
  readonly orders: readonly Order[] | null;
  readonly tacOps: TacOps | null;
  /** Something is sealed that was made at another address or browser, and is left out until it is opened. */
  readonly unopened: { readonly orders: boolean; readonly tacOps: boolean };
  /** Whether a word would open any of that. */
  readonly worded: boolean;
  /** M6: why no TacOps can be sealed, whether one waits for the League Master, whether one was lost, and whether the list has changed since. */
  readonly choice: Readonly<Record<'closed' | 'waits' | 'lost' | 'outdated', boolean>>;
  /** With it, the same TacOps can be proved after an import or in a copy. */
  readonly code: string | null;
  /** This cycle's readable orders on the faction's tab. */
  readonly typed: readonly Order[];
}

/** What the League Master needs to run the league: its addresses, and what is wrong on their tabs. */
export interface Office {
  readonly master: string;
  readonly deputies: readonly string[];
  readonly spiremasters: readonly (readonly [faction: string, address: string])[];
  readonly problems: readonly string[];
  /** What is typed on their tabs and binds nobody yet. */
  readonly waiting: readonly string[];
  /** The website still runs an earlier release, which cannot read the league. */
  readonly staleSite: boolean;
  readonly way: Way;
  /** Until the League Master has chosen, `way` is only the default. */
  readonly wayChosen: boolean;
  /** The website's address; empty until it is given. */
  readonly site: string;
  /** Why links to it may not work, and the remedy; empty once it has answered as this league. */
  readonly siteWarning: string;
  /** Whether the League Master has said that the view's `zone` is the club's. */
  readonly zoneConfirmed: boolean;
  /** Who has a private link, and since when. The keys themselves are kept nowhere. */
  readonly links: readonly { readonly holder: Holder; readonly made: LocalDate }[];
  /** The posts that wait for Discord; null without a webhook. */
  readonly outbox: readonly Post[] | null;
}

/** What one viewer may be shown, with or without the season's history. */
export interface PresentView {
  readonly league: Present;
  readonly now: LocalDate;
  /** The time zone of all its times, such as America/New_York. */
  readonly zone: string;
  readonly draft: DraftState;
  /** Those of the cycle in play. */
  readonly games: readonly Game[];
  readonly seals: readonly SealStatus[];
  /** Null unless the league tells stories. */
  readonly voice: LiveDesk['voice'];
  /** Left out unless the club has pictures of its own. */
  readonly look?: LiveDesk['look'];
  /** Of the players whom the viewer looks after, those who have ticked their roster. Null if nobody ever has. */
  readonly rostersUpdated: readonly string[] | null;
  /** Empty but for the holder of a link. */
  readonly handles: readonly Handle[];
  /** Empty but for the League Master, in the sheet or by their link. */
  readonly chores: readonly string[];
  readonly viewer: Viewer;
  readonly secrets: Secrets | null;
  /** Null for all but the League Master and deputies. */
  readonly office: Office | null;
}

/** All that may reach a tab, a page, a post or an export. */
export interface View extends PresentView {
  readonly league: League;
  /** Empty until `withStories` has read them. */
  readonly stories: readonly Story[];
  /** For the League Master: those that wait for their cycle. */
  readonly ahead?: readonly Story[];
}

export function isShownTo(
  { marks }: Pick<Viewer, 'marks'>,
  { readers }: SealedOrders | SealedTacOps,
): boolean {
  return readers.some((it) => marks.includes(it));
}

/** Whether it has a word, which may still be tried. */
export const takesWord = (seal: SealedOrders | SealedTacOps | null): boolean =>
  !!seal?.word && (seal.wrongWords ?? 0) < LIMITS.wrongWords;

/** The faction's sealed orders, if there are any that this viewer has not been shown. */
export function unopenedOrders(
  viewer: Viewer,
  faction: string,
  league: League,
  desk: Desk,
): SealedOrders | null {
  const seal = league.phase === 'orders' ? desk.sealedOrders(faction) : null;
  const revealed = seal?.receipt === shownOrders(league, faction)?.submission.proof?.receipt;
  return seal && !revealed && !isShownTo(viewer, seal) ? seal : null;
}

export function secretsOf(viewer: Viewer, faction: string, league: League, desk: Desk): Secrets {
  const open = league.phase === 'orders';
  const [seal, tacOps] = [open ? desk.sealedOrders(faction) : null, desk.tacOps(faction)];
  const from = tacOps && countsFrom(league, tacOps);
  const chosen = from === null ? null : tacOps;
  const unopened = {
    orders: unopenedOrders(viewer, faction, league, desk) !== null,
    tacOps: !!chosen && !scoredTacOps(league, faction) && !isShownTo(viewer, chosen),
  };
  const shown = unopened.tacOps ? null : chosen;
  return {
    faction,
    orders: (!unopened.orders && seal?.orders) || null,
    tacOps: shown?.tacOps ?? null,
    unopened,
    worded: (unopened.orders && takesWord(seal)) || (unopened.tacOps && takesWord(chosen)),
    choice: {
      closed: whyNoTacOps(league, desk, faction) !== null,
      waits: from === undefined,
      lost: lostPledge(league, desk, faction) !== null,
      outdated: sealedAmongOthers(league, desk, faction),
    },
    code: shown?.salt ?? null,
    typed: rowsDue(league, open ? desk.typed(faction) : [], 'order').flatMap(
      (row) => row.order ?? [],
    ),
  };
}

function sealStatus(league: League, desk: Desk, faction: string): SealStatus {
  const [orders, tacOps] = [
    league.phase === 'orders' && desk.sealedOrders(faction),
    desk.tacOps(faction),
  ];
  return {
    faction,
    orders: orders ? receiptOf(orders) : null,
    lookAgain: orders ? whyLookAgain(league, faction, orders) : null,
    // M6: until a late one is allowed, the faction is shown as having none.
    tacOps: tacOps && countsFrom(league, tacOps) ? receiptOf(tacOps) : null,
  };
}

/** Whether they may see and change when a player is away, and how their roster stands. */
export const looksAfter = (viewer: Viewer, { name, faction }: Player): boolean =>
  viewer.master ||
  viewer.remote ||
  viewer.editor ||
  viewer.faction === faction ||
  viewer.player === name;

function peopleFor(
  viewer: Viewer,
  league: League,
  { live }: Desk,
): Pick<View, 'rostersUpdated' | 'handles'> {
  const own = presentPlayers(league)
    .filter((it) => looksAfter(viewer, it))
    .map(({ name }) => name);
  const linked = !viewer.editor && (viewer.remote || (viewer.player ?? viewer.faction) !== null);
  return {
    rostersUpdated:
      (own.length > 0 && live?.rostersUpdated()?.filter((it) => own.includes(it))) || null,
    handles: (linked && live?.handles()) || [],
  };
}

/** The only way out for the league's state. */
export function viewFor(
  viewer: Viewer,
  league: League,
  desk: Desk,
  now: LocalDate,
  office: Office | null = null,
): View {
  return {
    league: withMissions(league),
    now,
    zone: desk.live?.zone ?? '',
    draft: desk.draft,
    games: gamesOf(league, desk),
    voice: desk.live?.voice ?? null,
    look: desk.live?.look,
    stories: [],
    ...peopleFor(viewer, league, desk),
    seals: factionNames(league).map((faction) => sealStatus(league, desk, faction)),
    viewer,
    chores: ((viewer.master || viewer.remote) && desk.live?.chores) || [],
    office: viewer.master ? office : null,
    secrets: viewer.faction === null ? null : secretsOf(viewer, viewer.faction, league, desk),
  };
}

/** How the sending of one message has gone so far. Its text is not kept. */
export const ATTEMPT = record({
  /** That of its news, a slash, and which of the news's messages it is. */
  id: v.string(),
  /** `unsure`: it was sent and no answer came, so only a person may send it again. */
  state: v.picklist(['waiting', 'unsure']),
  tries: v.number(),
  notBefore: v.string(),
  /** What went wrong last. */
  fault: v.string(),
});
export type Attempt = v.InferOutput<typeof ATTEMPT>;

/** One message that has yet to reach Discord, as it reads now. */
export interface Post extends Attempt {
  readonly content: string;
}
