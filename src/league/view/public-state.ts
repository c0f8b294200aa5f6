import { only } from '../../input/data';
import { holderOf } from '../../rules/position';
import { cardsOf } from '../games/cards';
import { bannerOf, scoredTacOps } from '../journal/league';
import { placings, playerRecords } from '../journal/records';
import type { View } from './view';

/** What `?format=json` gives. Bots rely on it, so fields may be added but never changed. */
export function publicState({ league, games, seals, now }: View): object {
  const { options, schedule, locations } = league.setup;
  return {
    name: options.name,
    now,
    cycle: league.cycle,
    phase: league.phase,
    rehearsal: league.rehearsal,
    champion: league.crowned?.champion ?? null,
    schedule: schedule.map((terms, index) => ({ cycle: index + 1, ...terms })),
    factions: placings(league.factions).map((faction) => ({
      ...faction,
      ...only(bannerOf(league, faction.name), 'hiveName', 'colour'),
      tacOpsScored: scoredTacOps(league, faction.name),
      sealed: seals.find((it) => it.faction === faction.name)?.orders ?? null,
    })),
    locations: locations.map((it) => ({ ...it, holder: holderOf(league, it.name)?.name ?? null })),
    cycles: league.cycles.map((cycle) => ({
      cycle: cycle.number,
      orders: cycle.orders.map((it) => only(it, 'faction', 'action', 'from', 'target', 'price')),
      proofs: cycle.submissions.flatMap(({ faction, proof }) =>
        proof ? { faction, ...proof } : [],
      ),
      games: cardsOf(league, cycle, games).map(({ match, ...card }) => ({
        ...only(card, 'id', 'attacker', 'defender', 'attackerPlayers', 'defenderPlayers'),
        ...only(card, 'date', 'mission', 'score'),
        location: match?.location ?? null,
        from: match?.from ?? null,
        missionType: match?.missionType ?? 'Recon',
        advantage: match?.advantage ?? null,
        corrected: cycle.miscounted.some((it) => it.id === card.id),
      })),
      end: cycle.end?.map((it) => only(it, 'name', 'holds', 'dp', 'rp')) ?? null,
    })),
    players: playerRecords(league).map((it) => ({
      ...only(it, 'name', 'faction', 'army', 'left'),
      ...only(it, 'games', 'wins', 'draws', 'losses', 'supplyLimit'),
    })),
  };
}
