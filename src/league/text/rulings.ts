// The rulings of docs/rulings.md and docs/house-rules.md, word for word; a test compares them.
// A setting's key in braces stands for the docs' ⚙.

import { DEFAULT_SETTINGS, type Settings } from '../../rules/settings';
import { SETTING_LABELS, settingText } from '../setup/setting-labels';

type Texts = Readonly<Record<string, string>>;

/** Those that the Settings tab cites, which are all that the server's bundle needs. */
export const SETTING_RULINGS: Texts = {
  V2: 'The side that sends more attacks down a path than come back gets 1 tally ({stackingTally}) in the matches at both ends. ◇ One attack against none is enough ({loneAttackTally}; with No, it takes two). ◇ Matches at a neutral Location never get this tally.',
  V3: "More tallies give Advantage, unless a side has an override. ◇ The strongest is defending a Stronghold, then attacking from one, then attacking from a Hive City. The map's legend grants the second and the action's text does not, so it can be turned off ({strongholdAttacks}). At a neutral Location both sides count as attacking and use their best base; if their overrides are the same, tallies decide.",
  V5: "◇ The missing item 3 may be about supply, which the Stronghold's text mentions. As a house rule, an attacker can get 1 tally against a defender that is cut off ({isolationTally}).",
  C2: "Records are compared by most wins, ◇ then fewest forfeits, then most VP. Without the middle step, a faction could win one game narrowly and forfeit the next to protect its VP. The book judges a head-on pair on both games. ◇ Likewise, a claim on a held Location covers all the claimant's attacks on it and the holder's attacks back down the same paths. It succeeds if the claimant has the better record in those matches. A faction can therefore take a Location where its own attack was lost, unless the league demands a win there ({captureNeedsWin}). ◇ A claim fails if all its matches at the Location were voided ({voidAttackCaptures}). A faction that wins every match on a head-on path, with one at each end, succeeds whatever it lost on other paths ({headOnWinCaptures}).",
  E5: 'The bank gains 1 RP for each Supply Cache that is held and supplied on the settled map ({rpPerCache}), and any Expedite. ◇ It also gains the 1 RP that Crusade gives for each game that one of its players really played, Recon included ({rpPerGame}), for up to 2 games a player ({gamesThatCount}). A bank has no ceiling.',
  R2: "◇ Recon is singles, even in a doubles cycle. It is played for the faction that a player had when the map was settled. The opponent need not owe a game, and earns the Intel by winning. Each owed game backs one Intel: in the order in which they were played, a game uses up its first player's debt, or else the opponent's, and with neither it earns none ({oneIntelPerDebt}). Recon can be played from the reveal on, and is counted at the close. The League Master can confirm a close with Recon unplayed.",
  F1: 'Whoever wins the final match wins the league. The book promises the faction with most DP an advantage in it, without saying what. ◇ The final is a Cataclysm battle, in which that faction fields more points, 10% unless the league has set another bonus, counted after smaller alliances have been topped up. Nobody gets this if the lead is shared. If the battle is tied, most DP wins. A league that plays another final records its champion from the menu.',
};

const OTHERS: Texts = {
  M1: "The book's map has 25 Locations, and a faction begins with the six of one home region. ◇ Its Hive City is the Location that the region is named after. A Location keeps its keyword, such as Freezing Winds, when it is captured.",
  M2: '◇ The default map is a stand-in: its links, its Supply Caches and all neutral names but Mines are made up. Type your own on the Locations tab. A link written at one end runs both ways.',
  M3: "A Location is supplied if you can walk from it to its holder's Hive City without leaving that holder's ground.",
  M4: 'Each Spiremaster rolls a D6, and they choose homes from the highest roll down. ◇ Those who are level roll again.',
  M5: 'A faction starts with 0 RP ({startingRp}) and one bonus. Dig In is 1 free FOB ({digInFobs}). Scout is 2 free Comms Towers ({scoutTowers}), ◇ each on its own Location. Stockpile is 6 RP ({stockpileRp}). Free structures go in the home region.',
  M6: 'A faction picks its hidden TacOps before the first reveal, which warns of any that has none. ◇ One that is sealed later counts only if the League Master allows it, unseen, and from the next cycle on. A seal that was lost to an import, a copy or a restore can be made again, and the same choice counts at once.',
  A1: 'A faction makes 4 attacks a cycle ({attacks}), and 1 more if it led on Intel in the cycle before ({intelAttacks}).',
  A2: "An attack crosses one link. Its source must be held and supplied as the cycle opens, and its target must not be the attacker's own.",
  A3: 'A path is one source and one target. A faction may send 2 attacks down it ({attacksPerPath}).',
  A4: '◇ Nobody may attack a Hive City, because the book says that it is never lost.',
  A5: "No attack may be held back, ◇ unless the faction's paths are all full. ◇ The League Master can confirm a reveal with orders short or missing. An illegal order blocks the reveal until it is corrected or they agree to drop it; a dropped order costs nothing, and the rest stand. A sealed order that a later change made illegal is dropped at the reveal, and is named only then.",
  A6: "◇ When a faction has sealed nothing, the League Master can call a bot to seal its attacks. The bot keeps the legal attacks on the faction's tab and adds the rest, at random among sound choices. It knows only what is public and takes no bonus action. The receipt names it, and the Spiremaster can replace its orders until the deadline.",
  G1: 'Every attack on a held Location makes one match at that Location, against the holder. So head-on attacks make a match at each end, and two factions attacking a third each play the third.',
  G2: 'A neutral Location that only one faction attacks is taken without a match. ◇ It changes hands when the map is settled, like any other.',
  G3: 'When several factions attack a neutral Location, each attack makes a match against each of the other factions: two factions with an attack each play 2 matches, and three play 6. ◇ Two attacks against one make 3. The players roll off for their roles at the table; on Results, the Attacker is the faction whose attack made the match.',
  G4: "The mission type is Uncontested at a neutral Location and Recon for a Recon game. Elsewhere it is Attacker's Advantage or Defender's Advantage (◇ both names), or No Man's Land if neither side has it, and then the deployment zones are random as well. The League Master enters the missions, or adds ours. All count as Strike Force.",
  G5: 'In the book, cycles 1 and 2 are doubles with 2 Agendas; later cycles are singles with 3. The Command Limit runs 625, 750, 1000, 1250, 1500, 2000, 2000. All of this is on the Schedule tab.',
  V1: 'A FOB on a base is worth 1 tally ({fobTally}). ◇ FOBs on several bases count once.',
  V4: 'With level tallies and no deciding override, neither side has Advantage.',
  V6: 'A faction gets 2 CP ({towerCp}) in a match on or beside one of its Comms Towers, however many are in reach. ◇ A tower that is cut off still works.',
  C1: 'More VP wins a match. ◇ Level VP is a draw, which nobody wins. ◇ A forfeit gives the other side the win, with any VP that were entered and otherwise 0–0. ◇ A voided match adds nothing to any record.',
  C3: 'Of several successful claims, the one with most VP takes the Location, ◇ counting only the matches played there. If they are level, the holder stays.',
  C4: 'A neutral Location goes to the best record in the matches played there, and stays neutral if that is shared.',
  C5: '◇ Every Location changes hands at the same moment, so an attack still counts if its source falls.',
  C6: "Capture destroys a Location's FOB, Comms Tower and Stronghold.",
  C7: '◇ A match that is not played in time can be postponed. Each Location that it bears on stays as it is, and the cycle goes on. The match stays open on its own terms, and for Recon it counts as played by whoever is seated in it. Its result is a correction, so all is as if it had come in time, except that orders given meanwhile stand and a Location won since stays won. One that is unplayed when the last cycle is settled is voided.',
  B1: 'A faction takes up to 2 bonus actions a cycle ({bonusActions}), or Expedite and no other. ◇ It may take none, or one kind twice.',
  B2: 'Each action has its price in RP. ◇ Every standing structure raises the price of the next, free ones and ones built earlier in the same orders included.',
  B3: "◇ Bonus actions are paid for at the reveal and apply to that cycle's matches. An action that the bank cannot cover is illegal.",
  B4: 'A structure needs a Location that the faction holds and supplies. A faction may have 1 Stronghold ({strongholdLimit}). ◇ A Location takes one structure of each kind.',
  B5: "Expedite multiplies one Supply Cache's RP by 2 for the cycle ({expediteFactor}). ◇ The cache must be held and supplied both when it is named and when RP are paid.",
  B6: 'A Supply Limit starts at 2000 ({supplyLimit}). Train Recruits adds 300 for one player ({trainRecruitsPoints}). DEFCON WAAGH adds 100 for the whole faction ({defconPoints}), ◇ players who join later included.',
  B7: "At Dawn, Look to the East is declared and paid for after the reveal. It names a Location of the faction's own where it has a match to defend, and gives it a Fortification in the matches there that are not yet played. ◇ It takes one of the bonus actions, so it cannot follow two others, or Expedite.",
  E1: 'Locations change hands, by C1 to C6.',
  E2: 'Every Location held is worth 1 DP ({dpPerLocation}), the Hive City and cut-off Locations too.',
  E3: 'A hidden TacOps that is now met is announced and scored, once a season.',
  E4: 'A Recon win earns 1 Intel ({intelPerWin}). ◇ The leader is the one faction with most Intel from this cycle alone. If the most is shared, or is 0, nobody leads.',
  E6: 'Last, the bank pays for the Requisitions that the Spiremaster has listed, each with its reason.',
  E7: '◇ A payment is never taken back. If a correction or a repeated step takes away RP that the bank no longer holds, the faction owes them, and pays from its next income.',
  E8: "◇ The games that count for a player's roster are the first 2 that they played. A game with no date is dated when its score is first seen. A game that is only booked comes after all that are played.",
  E9: "◇ The bank pays for nothing that changes a Supply Limit, and for no rule that is banned for the player's army. A scar can go once the cycle after the one in which it was gained has ended, so the reason must name that first cycle.",
  E10: "◇ Games pay by themselves. Any other RP that a player gains, such as a mission's reward, is entered as Earned, with the player and a reason. It comes in at the close, unless the League Master refuses it.",
  R1: "A player with fewer than 2 of the cycle's matches ({gamesExpected}) owes one Recon game against someone from another faction. Forfeited and voided matches are not games played. Recon has no effect on the map.",
  F2: '◇ Where the final gives a player more points than their Supply Limit, they fill the rest with units from outside their roster. The plan and the briefing say how many.',
  H1: 'Perk. Whoever holds and supplies one of its Locations gets it, once for each. RP and DP go by the settled map, and all else by the map as the cycle opens.',
  H2: 'Action. It is a bonus action, ordered by its Name, which takes a slot and costs its Price. Its Subject is Own Location (held and supplied), Enemy Location (any that a rival holds), or nothing. Its effects last the cycle and go to whoever ordered it, even if the target is lost. It counts wherever it stands among the orders, and twice if it is ordered twice.',
  H3: 'Event. It goes to the faction in its Subject, or to all if that is empty. With Closed or Text, its Subject may be Locations.',
  H4: 'Underdog. It goes to the faction with the least DP as the cycle opens. If two share last place, nobody gets it.',
  H5: 'RP and DP are paid each cycle. A bank or a score stops at 0; for DP, that is before a TacOps is scored.',
  H6: 'Attacks changes how many attacks the faction has, down to none.',
  H7: "Tally, CP, Points (army points for the side) and Text (a rule that is printed on the match) act in the faction's matches. Reach says in which: Here at the rule's Location, Nearby there or one link away, or Everywhere. Left empty, it is Here if the rule has a Location. Tallies and CP stop at 0, and a Stronghold or Hive City still beats any tally.",
  H8: "Jump lets attacks from the rule's Location go anywhere on the map. The other limits on attacks hold, and no supply follows a Jump.",
  H9: 'Raze, on an Enemy Location, destroys the FOB and the Comms Tower there at the reveal, even ones built that cycle. A Stronghold stands.',
  H10: 'Closed stops all attacks from and on its Locations. They still pass supply, pay, give Perks and can be built on.',
  H11: "Each row of the Objectives tab is one more hidden TacOps. It is chosen, kept secret and scored like the book's three. The tab takes 100 rows.",
  H12: 'A rule of the Kind Off lists bonus actions, TacOps or starting bonuses of the book, which can then no longer be chosen. An action can be off in some Cycles only. A TacOps that was sealed earlier still scores, so switch one off before anyone chooses.',
};

/** A letter for each part of the book, in its order. */
const PARTS = 'MAGVCBERFH';

export const rulingIds = (): string[] =>
  Object.keys({ ...SETTING_RULINGS, ...OTHERS }).sort(
    (a, b) =>
      PARTS.indexOf(a.charAt(0)) - PARTS.indexOf(b.charAt(0)) ||
      Number(a.slice(1)) - Number(b.slice(1)),
  );

export const rulingOf = (id: string): string | undefined => SETTING_RULINGS[id] ?? OTHERS[id];

/** How a message cites one. */
export const CITATION = /\bRuling ([A-Z]\d+)\b/;

/** Each ruling that the text cites, in full, for a dialog or a note, where an id cannot unfold. */
export const footnotesTo = (text: string): string[] =>
  [...new Set(text.split(CITATION).filter((_, index) => index % 2 === 1))].flatMap((id) => {
    const ruling = rulingOf(id);
    return ruling ? `Ruling ${id}. ${rulingInWords(ruling)}` : [];
  });

/** With a league's settings, it says what each is there. Without, it names them. */
export function rulingInWords(text: string, settings?: Settings): string {
  const told = text.replace(
    /( \()?\{(\w+)\}(\))?/g,
    (_, open: string = '', key: keyof Settings, close: string = '') => {
      const { label } = SETTING_LABELS[key];
      if (!settings) return `${open}setting: ${label}${close}`;
      const value = settings[key];
      if (typeof value === 'boolean') return `${open}${label}: ${settingText(value)}${close}`;
      return value === DEFAULT_SETTINGS[key] ? '' : `${open}${value} in this league${close}`;
    },
  );
  return told.includes('◇') ? `${told} (◇ marks where the book is silent or unclear.)` : told;
}
