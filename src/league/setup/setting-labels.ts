import type { Settings } from '../../rules/settings';
import type { Options } from './setup';

export interface SettingLabel {
  readonly label: string;
  readonly meaning: string;
  readonly least?: number;
  readonly most?: number;
}

const of = (label: string, meaning: string, least?: number, most?: number): SettingLabel => ({
  label,
  meaning,
  least,
  most,
});

export const OPTION_LABELS: Readonly<Record<keyof Options, SettingLabel>> = {
  name: of('League name', 'The title on Start Here and on every page.'),
  starterMissions: of(
    'Starter missions',
    'Yes: a game draws one of our ten missions if the Missions tab has none of its type.',
  ),
  picture: of(
    'TacMap picture',
    'No: This Cycle and TacMap have no picture, and each step is a little quicker.',
  ),
  mapSeed: of(
    'Map seed',
    'Another number gives the TacMap other coasts. Who borders whom stays the same.',
  ),
  warRoom: of('War room', 'Yes: Spiremasters are shown odds and suggested orders as they plan.'),
  autoReveal: of(
    'Reveal at the deadline',
    'Yes: from cycle 2 on, orders are revealed at the Action Deadline if every faction has sealed a full, legal set.',
  ),
  finalBonusPercent: of(
    'Bonus in the final',
    'Ruling F1. Percent more points for the faction with most DP.',
    0,
    100,
  ),
};

// prettier-ignore
export const SETTING_LABELS: Readonly<Record<keyof Settings, SettingLabel>> = {
  loneAttackTally: of('Lone attack earns a tally', 'Ruling V2. Yes: one attack against none earns the tally. No: it takes two.'),
  strongholdAttacks: of('Stronghold helps attacks', 'Ruling V3. Yes: attacking from a Stronghold gives Advantage too.'),
  isolationTally: of('Tally against the cut off', 'Ruling V5, a house rule. Yes: attacking an unsupplied Location earns a tally.'),
  captureNeedsWin: of('Capture needs a win there', 'Ruling C2. Yes: nobody takes a Location without winning a match at it.'),
  voidAttackCaptures: of('Voided attack can capture', 'Ruling C2. Yes: the return matches decide a Location whose own matches were all voided.'),
  headOnWinCaptures: of('Head-on wins capture', 'Ruling C2. Yes: winning at both ends of one path takes the Location, whatever was lost on others.'),
  oneIntelPerDebt: of('One Intel an owed game', 'Ruling R2. Yes: an owed Recon game backs one win. No: it backs every game of its player.'),
  attacks: of('Attacks', 'Attacks that a faction makes each cycle.', 1, 12),
  intelAttacks: of('Extra attacks for Intel', "Added for last cycle's Intel leader.", 0, 6),
  attacksPerPath: of('Attacks on one path', 'The most from one Location to one target.', 1, 12),
  fobTally: of('FOB tally', 'Advantage Tallies for fighting at or from a FOB.'),
  stackingTally: of('Stacking tally', 'Advantage Tallies for sending more attacks than come back.'),
  bonusActions: of('Bonus actions', 'The most that a faction takes each cycle.', 0, 6),
  expeditePrice: of('Expedite price', 'RP.'),
  expediteFactor: of('Expedite factor', "What the chosen Supply Cache's RP is multiplied by.", 1),
  fobPrice: of('FOB price', 'RP for the first one.'),
  fobPriceRise: of('FOB price rise', 'RP more for each FOB that the faction has.'),
  towerPrice: of('Comms Tower price', 'RP for the first one.'),
  towerPriceRise: of('Comms Tower price rise', 'RP more for each tower that the faction has.'),
  towerCp: of('Comms Tower CP', 'CP in a match at or next to a friendly tower.'),
  trainRecruitsPrice: of('Train Recruits price', 'RP.'),
  trainRecruitsPoints: of('Train Recruits points', "Added to one player's Supply Limit."),
  defconPrice: of('DEFCON WAAGH price', 'RP.'),
  defconPoints: of('DEFCON WAAGH points', 'Added to every Supply Limit in the faction.'),
  atDawnPrice: of('At Dawn price', 'RP.'),
  strongholdPrice: of('Stronghold price', 'RP.'),
  strongholdLimit: of('Stronghold limit', 'The most that a faction has at once.'),
  dpPerLocation: of('DP a Location', 'Scored each cycle for each Location held.'),
  dominationCaches: of('Domination caches', 'Supply Caches to hold for the TacOps.', 1),
  dominationDp: of('Domination DP', 'Its reward.'),
  blitzCaptures: of('Blitz captures', 'Locations to take in one cycle for the TacOps.', 1),
  blitzDp: of('Blitz DP', 'Its reward.'),
  assaultFobs: of('Assault FOBs', 'FOBs to have for the TacOps.', 1),
  assaultDp: of('Assault DP', 'Its reward.'),
  rpPerCache: of('RP a Supply Cache', 'Paid each cycle for each one held and supplied.'),
  rpPerGame: of('RP a game', 'Ruling E5. Paid to the faction for each game that a player played.'),
  gamesThatCount: of('Games that count', "A player's games a cycle that earn RP and change a roster."),
  gamesExpected: of('Games expected', 'A player with fewer matches in a cycle owes Recon.'),
  intelPerWin: of('Intel a win', 'For each Recon game won.'),
  startingRp: of('Starting bank', 'RP that every faction starts with.'),
  digInFobs: of('Dig In FOBs', 'Free FOBs from that starting bonus.'),
  scoutTowers: of('Scout towers', 'Free Comms Towers from that starting bonus.'),
  stockpileRp: of('Stockpile RP', 'RP from that starting bonus.'),
  supplyLimit: of('Supply Limit', 'Points that every Order of Battle starts with.'),
  personalRp: of('Personal RP', 'What each player may spend before their first match.'),
  pointsPerPowerLevel: of('Points a Power Level', 'For Crusade rules that speak of Power.'),
};

/** The order of the Settings tab: a heading, and the settings under it. On top are those that clubs change. */
// prettier-ignore
export const SETTING_GROUPS: Readonly<Record<string, readonly (keyof Options | keyof Settings)[]>> = {
  '': ['name', 'starterMissions', 'attacks', 'gamesExpected', 'supplyLimit', 'autoReveal', 'warRoom', 'finalBonusPercent', 'picture', 'mapSeed'],
  'The book: the start': ['startingRp', 'digInFobs', 'scoutTowers', 'stockpileRp', 'personalRp', 'pointsPerPowerLevel'],
  'The book: attacks and Advantage': ['intelAttacks', 'attacksPerPath', 'fobTally', 'stackingTally'],
  'The book: bonus actions': ['bonusActions', 'expeditePrice', 'expediteFactor', 'fobPrice', 'fobPriceRise', 'towerPrice', 'towerPriceRise', 'towerCp', 'trainRecruitsPrice', 'trainRecruitsPoints', 'defconPrice', 'defconPoints', 'atDawnPrice', 'strongholdPrice', 'strongholdLimit'],
  'The book: scoring and income': ['dpPerLocation', 'dominationCaches', 'dominationDp', 'blitzCaptures', 'blitzDp', 'assaultFobs', 'assaultDp', 'rpPerCache', 'rpPerGame', 'gamesThatCount', 'intelPerWin'],
  'Where the book is unclear': ['loneAttackTally', 'strongholdAttacks', 'isolationTally', 'captureNeedsWin', 'voidAttackCaptures', 'headOnWinCaptures', 'oneIntelPerDebt'],
};

export function settingText(value: string | number | boolean): string {
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value);
}
