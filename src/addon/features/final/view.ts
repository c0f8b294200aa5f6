import type { Battle } from '../../../cataclysm/battle';
import { knownAs } from '../../../league/setup/names';
import type { Caller } from '../../access/caller';
import { ORGANISERS } from '../../access/gates';
import type { Storage } from '../../store/storage';

/** Who is at a page of the final. */
export interface Seat {
  /** The League Master or a deputy, in the sheet. */
  readonly master: boolean;
  /** One of them, or the holder of the organiser's link. */
  readonly organiser: boolean;
  /** The alliance for which they bid, share out points and name a warmaster. */
  readonly alliance: string | null;
}

/** All that reaches a page of the final. No bid or warmaster is in it before the reveal, not even one's own. */
export interface FinalView {
  readonly battle: Battle;
  readonly seals: readonly { readonly alliance: string; readonly receipt: string }[];
  /** The receipts of the sealed warmasters, by the alliance's number. */
  readonly warmasters: readonly { readonly no: number; readonly receipt: string }[];
  readonly seat: Seat;
  readonly league: boolean;
  /** As recorded, once all is scored. */
  readonly champion: string | null;
  /** For the League Master: the numbers of the alliances whose links work, with 0 for the organiser. */
  readonly linked: readonly number[];
  /** For the League Master: the website's address. */
  readonly site: string;
  readonly siteWarning: string;
  /** The server's time, by which pages correct their own. */
  readonly now: number;
  readonly said: readonly string[];
}

/** A Spiremaster bids for the alliance that has their faction's name. */
export function seatOf({ properties }: Storage, { plan }: Battle, caller: Caller): Seat {
  const faction = knownAs(properties.get('names') ?? [], 'faction', caller.faction ?? 0)?.name;
  const alliance = plan.alliances.find(
    ({ no, name }) => no === caller.alliance || name === faction,
  );
  return {
    master: caller.master,
    organiser: ORGANISERS.admits(caller),
    alliance: alliance?.name ?? null,
  };
}
