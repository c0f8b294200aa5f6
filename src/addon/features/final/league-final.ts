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
import { factionNamed } from '../../../rules/position';
import { randomHex } from '../../store/cipher';
import { readSnapshot, snapshotIfAny, type Snapshot } from '../../store/snapshot';
import { fromCache } from '../../store/public-view';
import { Refused } from '../../../input/refused';
import type { Storage } from '../../store/storage';
import { readableBattle, savedBattle, withWaitingShares } from './record';

export const hasLeague = ({ properties }: Storage): boolean => properties.get('tabs') !== null;

const withAlliances = (battle: Battle, change: (alliance: Alliance) => Alliance): Battle =>
  underPlan(battle, { ...battle.plan, alliances: battle.plan.alliances.map(change) });

/** F1: the bonus follows the DP until the bids are revealed and the last cycle is closed, in either order. */
function withBonus(league: League, battle: Battle): Battle {
  const bonusAfter = battle.order.length > 0 && league.phase === 'over' ? league.cycle - 1 : null;
  if (bonusAfter !== null && bonusAfter === battle.bonusAfter) return battle;
  const leader = soleBest(league.factions, (a, b) => a.dp - b.dp)?.name;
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

const isDecided = (battle: Battle): boolean =>
  battle.plan.forLeague && unscored(battle).length === 0;

/** Why this change cannot be made: the final would tell another story than the Journal. */
export function whyNoRescoring(storage: Storage, before: Battle, after: Battle): string | null {
  const [was, is] = [isDecided(before), isDecided(after)];
  if (was === is && (!is || vpMoves(before, after).length === 0)) return null;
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
function resultOf(league: League, battle: Battle): Victory {
  if (!battle.plan.forLeague) throw new Refused("This battle is not the league's final.");
  if (unscored(battle).length > 0) throw new Refused(`Score ${listed(unscored(battle))} first.`);
  const leaders = leadersOf(battle.plan, battle);
  const [champion = '', ...level] = contenders(league, battle);
  if (level.length > 0) {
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

/** Null unless the league's final is on, can be read, and is scored to the end. */
export function decidedFinal(storage: Storage): Battle | null {
  const saved = readableBattle(storage);
  return saved && isDecided(saved) ? battleIn(storage, { saved }) : null;
}

/** Those who may be the champion by the final's scores: one, unless VP and DP are level. */
export function contenders(league: League, battle: Battle): string[] {
  const leaders = leadersOf(battle.plan, battle);
  const most = Math.max(...leaders.map((it) => factionNamed(league, it).dp));
  return leaders.filter((it) => factionNamed(league, it).dp === most);
}

/** A champion who is named must agree with a final that has been scored. Without one, its scores decide. */
export function victoryOf(snapshot: Snapshot, champion: string): Victory {
  const { league } = snapshot;
  if (champion === '') return resultOf(league, battleIn(snapshot));
  const battle = decidedFinal(snapshot);
  const best = battle ? contenders(league, battle) : [champion];
  if (!best.includes(champion))
    throw new Refused(
      `By the final's scores the champion is ${listed(best, 'or')}. To record ${champion}, first correct them, or turn the final off under its Plan.`,
    );
  return battle && best.length === 1
    ? resultOf(league, battle)
    : { champion, how: 'Recorded by the League Master' };
}

/** The league is read only once the battle is over. */
export function championOf(storage: Storage, battle: Battle): string | null {
  const snapshot = isDecided(battle) && snapshotIfAny(storage);
  return (snapshot && snapshot.league.crowned?.champion) || null;
}
