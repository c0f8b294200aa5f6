import { sameAddress } from '../../input/addresses';
import type { League } from '../../league/journal/league';
import { digest } from '../../league/journal/receipts';
import { spiremasterAsPlayer } from '../../league/view/link-holders';
import type { Holder, Viewer } from '../../league/view/view';
import { markOfAddress, markOfBrowser, markOfLink } from '../store/marks';
import { Refused } from '../../input/refused';
import type { Properties } from '../store/properties';
import { bearerOfKey, holderFor } from './links';
import { activeAddress, effectiveAddress, isMaster, peopleIn } from '../store/people';

const DEAD_LINK = 'This link does not work any more. Ask the League Master for a new one.';

/** Who is calling. One person can be several things, and each number is that of what they lead or are. */
export interface Caller {
  /** The League Master or a deputy. */
  readonly master: boolean;
  /** They came by the League Master's link, which can do only what `REFEREES` guards. */
  readonly remote: boolean;
  /** They can edit the spreadsheet. */
  readonly editor: boolean;
  readonly faction: number | null;
  readonly player: number | null;
  /** In the final, by a link: a commander's alliance, or its organiser. */
  readonly alliance: number | null;
  readonly organiser: boolean;
  readonly marks: Viewer['marks'];
}

export const STRANGER: Caller = {
  master: false,
  remote: false,
  editor: false,
  faction: null,
  player: null,
  alliance: null,
  organiser: false,
  marks: [],
};

/** How a caller on the website shows who they are: a link's key, empty for the public, and a secret that their browser keeps. */
export interface Credentials {
  readonly key?: string;
  readonly browser?: string;
}

function byKey(properties: Properties, key: string, browser?: string): Caller {
  const bearer = bearerOfKey(properties, key);
  if (!bearer) throw new Refused(DEAD_LINK);
  const { role, no } = bearer;
  const is = {
    player: { player: no },
    Spiremaster: { faction: no },
    commander: { alliance: no },
    organiser: { organiser: true },
    'League Master': { remote: true },
  };
  // A new seal is marked with the first alone, since whoever made the link may have kept it.
  const marks = [markOfBrowser(browser ?? Utilities.getUuid()), markOfLink(digest(key))];
  return { ...STRANGER, ...is[role], marks };
}

/**
 * From the properties alone, so that a stranger costs no reading of tabs. The website always sends a
 * key, empty for the public, and then no address counts.
 */
export function callerOf(properties: Properties, { key, browser }: Credentials = {}): Caller {
  if (key !== undefined) return key === '' ? STRANGER : byKey(properties, key, browser);
  const [people, address] = [peopleIn(properties), activeAddress()];
  if (address === '') return STRANGER;
  return {
    ...STRANGER,
    marks: [markOfAddress(address)],
    master: isMaster(people, address),
    faction: people?.spiremasters.find(([, it]) => sameAddress(it, address))?.[0] ?? null,
    // In the sheet a script runs as whoever clicked, and only editors can click. The web app runs as
    // the League Master, and may still know the address of a visitor from the same organisation.
    editor: sameAddress(address, effectiveAddress()),
  };
}

/** The caller in today's league, from which their faction or they themselves may be gone. */
export function viewerIn(
  league: League,
  { master, remote, editor, marks, ...caller }: Caller,
): Viewer {
  const nameOf = (role: Holder['role'], no: number | null): string | null =>
    no === null ? null : (holderFor(league, { role, no })?.name ?? null);
  const player = nameOf('player', caller.player);
  if (caller.player !== null && player === null) throw new Refused(DEAD_LINK);
  const faction = nameOf('Spiremaster', caller.faction);
  const also = faction !== null && !editor ? spiremasterAsPlayer(league, faction) : null;
  return { master, remote, editor, marks, player: player ?? also, faction };
}
