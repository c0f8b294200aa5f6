/** Far above real use, and low enough that nothing outgrows Google's sizes. */
export const LIMITS = {
  /** RP on one Earned row. */
  earned: 100,
  /** Tries at the word of one seal. */
  wrongWords: 5,
  leastFactions: 2,
  factions: 6,
  locations: 300,
  players: 240,
  cycles: 100,
  missions: 200,
  /** Missions that have one, and the length of each of its parts. Together they fit in one entry. */
  briefings: 40,
  briefingChars: 1200,
  /** Rows, on each of the two tabs. */
  houseRules: 200,
  objectives: 100,
  offers: 100,
  /** The Rules tab: its rows, the Text of one, and of all. */
  notes: 200,
  noteChars: 1000,
  rulesChars: 20_000,
  /** Of a house rule's Amount or Price, either way. */
  amount: 10_000,
  ordersAFaction: 24,
  /** From pages, for one faction in one cycle. Free ones would otherwise have no bound. */
  requisitions: 200,
  /** What one person says of one game, and their challenges in one cycle. Each is a row of the Journal. */
  sayings: 12,
  /** What one person says of times in one cycle, and of dice; and the times in one offer. */
  times: 60,
  rolls: 60,
  timesOffered: 6,
  reasonChars: 300,
  rosterChars: 200,
  /** From pages, to one player's details in one cycle. Each may add a row to the Journal. */
  detailChanges: 20,
  /** Rows, on each of the two tabs. */
  stories: 900,
  /** Those that wait for a later cycle. */
  storiesAhead: 30,
  storyChars: 3000,
  reportChars: 800,
  vp: 1000,
} as const;
