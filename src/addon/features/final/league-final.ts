import { newBattle, underPlan, unscored, vpMoves, type Battle } from '../../../cataclysm/battle';
import { mustered, type Member } from '../../../cataclysm/muster';
import { newAlliance, newPlan, type Alliance } from '../../../cataclysm/plan';
import { leadersOf, totalsOf } from '../../../cataclysm/scoring';
import { listed } from '../../../input/text';
import type { Crowned } from '../../../league/journal/entries';
import { bannerOf, factionNames, playerNames, type League } from '../../../league/journal/league';
import { playerRecords } from '../../../league/journal/records';
import { knownAs, numberOf } from '../../../league/setup/names';
import { REHEARSAL } from '../../../league/text/rehearsal-text';
import { soleBest } from '../../../rules/control';
import { randomHex } from '../../store/cipher';
import { snapshotIfAny, readSnapshot } from '../../store/snapshot';
import { fromCache } from '../../store/public-view';
import { Refused } from '../../../input/refused';
import type { Storage } from '../../store/storage';
import { savedBattle, withWaitingShares } from './record';

export const hasLeague = ({ properties }: Storage): boolean => properties.get('tabs') !== null;

/** Null if the lead is shared. */
function mostDp(league: League, among: readonly string[]): string | null {
  const rivals = league.factions.filter(({ name }) => among.includes(name));
  return soleBest(rivals, (a, b) => a.dp - b.dp)?.name ?? null;
}

const withAlliances = (battle: Battle, change: (alliance: Alliance) => Alliance): Battle =>
  underPlan(battle, { ...battle.plan, alliances: battle.plan.alliances.map(change) });

/** F1: the bonus follows the DP until the bids are revealed and the last cycle is closed, in either order. */
function withBonus(league: League, battle: Battle): Battle {
  const bonusAfter = battle.order.length > 0 && league.phase === 'over' ? league.cycle - 1 : null;
  if (bonusAfter !== null && bonusAfter === battle.bonusAfter) return battle;
  const leader = mostDp(league, factionNames(league));
  return withAlliances({ ...battle, bonusAfter }, (it) => ({
    ...it,
    bonusPercent: it.name === leader ? league.setup.options.finalBonusPercent : 0,
  }));
}

/** F2 */
function withSupplyLimits(league: League, battle: Battle): Battle {
  const [names, records] = [playerNames(league), playerRecords(league)];
  return withAlliances(battle, (alliance) => ({
    ...alliance,
    players: alliance.players.map((it) => ({
      ...it,
      supplyLimit: records.find(({ name }) => name === names.find(it.name))?.supplyLimit,
    })),
  }));
}

/** Until the bids are revealed, the players follow the roster. */
function withRoster(league: League, battle: Battle): Battle {
  if (battle.order.length > 0) return battle;
  const roster = league.setup.players
    .filter(({ left }) => !left)
    .map(({ name, faction }): Member => ({
      no: numberOf(league.names, 'player', name),
      faction: numberOf(league.names, 'faction', faction),
      name,
      spiremaster: bannerOf(league, faction).spiremaster === name,
    }));
  const before = battle.roster ?? roster;
  return withAlliances({ ...battle, roster }, (it) => mustered(it, before, roster));
}

const following = (league: League, battle: Battle): Battle =>
  withSupplyLimits(league, withBonus(league, withRoster(league, battle)));

/** The league's final takes its factions, players, bonus and Supply Limits from the league as it now is. */
export function inLeague(storage: Storage, battle: Battle): Battle {
  if (!battle.plan.forLeague) return { ...battle, bonusAfter: null };
  const { league } = readSnapshot(storage);
  const bound = withAlliances(battle, (it) => {
    if (factionNames(league).includes(it.name))
      return { ...it, faction: numberOf(league.names, 'faction', it.name) };
    throw new Refused(`In the league's final each alliance is a faction, and "${it.name}" is not.`);
  });
  return following(league, bound);
}

/** The battle as it is today. Once its bonus is fixed it reads no league; until then, a watcher reads the cached one. */
export function battleIn(
  storage: Storage,
  { watching = false, saved = savedBattle(storage) } = {},
): Battle {
  if (!saved.plan.forLeague) return saved;
  const names = storage.properties.get('names') ?? [];
  const battle = withAlliances(saved, (it) => ({
    ...it,
    name: knownAs(names, 'faction', it.faction ?? it.name)?.name ?? it.name,
  }));
  const snapshot =
    battle.bonusAfter === null && snapshotIfAny(watching ? fromCache(storage) : storage);
  // Shares that wait may be for players whom the saved plan does not have yet.
  return snapshot ? withWaitingShares(storage, following(snapshot.league, battle)) : battle;
}

/** Why this change of VP cannot be made: the final would tell another story than the Journal. */
export function whyNoRescoring(storage: Storage, before: Battle, after: Battle): string | null {
  if (!after.plan.forLeague || unscored(after).length > 0) return null;
  if (unscored(before).length === 0 && vpMoves(before, after).length === 0) return null;
  const { crowned } = readSnapshot(storage).league;
  return (
    crowned &&
    `${crowned.champion} is recorded as the champion, so the scores stand. To change them, the League Master first clicks Hive War → Put it right → Undo last step.`
  );
}

export function firstBattle(storage: Storage): Battle {
  const id = randomHex().slice(0, 12);
  if (!hasLeague(storage))
    return newBattle(id, newPlan([newAlliance('Alliance 1', []), newAlliance('Alliance 2', [])]));
  const { league } = readSnapshot(storage);
  const alliances = factionNames(league).map((faction) => newAlliance(faction, []));
  const title = league.rehearsal ? REHEARSAL : 'The final';
  const plan = { ...newPlan(alliances), title, forLeague: true };
  const colours = league.setup.banners.map(({ faction, colour }) => [faction, colour] as const);
  return inLeague(storage, { ...newBattle(id, plan, colours), roster: [] });
}

type Victory = Pick<Crowned, 'champion' | 'how'>;

/** F1: a tied final goes to the most DP. */
export function resultOf(league: League, battle: Battle): Victory {
  if (!battle.plan.forLeague) throw new Refused("This battle is not the league's final.");
  if (unscored(battle).length > 0) throw new Refused(`Score ${listed(unscored(battle))} first.`);
  const leaders = leadersOf(battle.plan, battle);
  const champion = mostDp(league, leaders);
  if (champion === null) {
    throw new Refused(
      `${listed(leaders)} tie on VP and on DP. Settle it, then click Hive War → The final → Record the champion.`,
    );
  }
  const scores = totalsOf(battle.plan, battle)
    .sort((a, b) => b.vp - a.vp)
    .map(({ name, vp }) => `${name} ${vp} VP`);
  const tie = leaders.length > 1 ? '. The tie goes to the most DP' : '';
  return { champion, how: `Cataclysm: ${scores.join(', ')}${tie}` };
}
