export const REHEARSAL = 'This is a rehearsal. Nothing in it will count.';

export const REHEARSING =
  'Each Resolve Cycle makes up whatever orders, players and scores are missing, and takes the real step. Nothing goes to Discord.';

export const ENDING_REHEARSAL =
  "Its games, seals, battle reports, final and made-up players are removed, with all that is typed on the factions' tabs. Your set-up tabs and the private links stay.";
