import type { Viewer } from '../../league/view/view';
import { Refused } from '../../input/refused';
import type { Caller } from './caller';

/** Who may make a call, and what anyone else is told. */
export interface Gate {
  admits(caller: Caller): boolean;
  /** What can be told only once the league is read. */
  admitsInLeague?(viewer: Viewer): boolean;
  readonly otherwise: string;
}

export const EVERYONE: Gate = { admits: () => true, otherwise: '' };

/** Those who speak for one side of a game. */
export const COMBATANTS: Gate = {
  admits: ({ player, faction }) => player !== null || faction !== null,
  otherwise: 'This needs the private link of a player or a Spiremaster.',
};

export const PLAYERS_ONLY: Gate = {
  admits: ({ player, faction, editor }) => player !== null || (faction !== null && !editor),
  admitsInLeague: ({ player }) => player !== null,
  otherwise: "This needs a player's private link.",
};

export const MEMBERS: Gate = {
  admits: ({ master, faction, editor }) => master || faction !== null || editor,
  otherwise: 'Only those who can edit the spreadsheet can do this.',
};

export const SPIREMASTERS: Gate = {
  admits: ({ faction }) => faction !== null,
  otherwise: "Only a faction's Spiremaster can do this. The League Master names them.",
};

export const MASTERS: Gate = {
  admits: ({ master }) => master,
  otherwise: 'Only the League Master or a deputy can do this.',
};

/** What runs a cycle, and so may be done by the League Master's link too. */
export const REFEREES: Gate = { ...MASTERS, admits: ({ master, remote }) => master || remote };

/** For calls behind the `SPIREMASTERS` gate. */
export function factionOf({ faction }: Viewer): string {
  if (faction === null) throw new Refused(SPIREMASTERS.otherwise);
  return faction;
}

export const EDITORS: Gate = { admits: ({ editor }) => editor, otherwise: MEMBERS.otherwise };

export const ORGANISERS: Gate = {
  admits: ({ master, organiser }) => master || organiser,
  otherwise: 'Only the organiser can do this.',
};

export const BIDDERS: Gate = {
  admits: (caller) => ORGANISERS.admits(caller) || (caller.faction ?? caller.alliance) !== null,
  otherwise: "This needs a Spiremaster, a commander's link or the organiser.",
};

/** Whoever passes any of them. Others are told what the first tells them. */
export const anyOf = (first: Gate, ...others: Gate[]): Gate => ({
  ...first,
  admits: (caller) => [first, ...others].some((it) => it.admits(caller)),
});
