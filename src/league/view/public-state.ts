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
    factions: placings(league.factions).map((faction) => {
      const { hiveName, colour } = bannerOf(league, faction.name);
      const sealed = seals.find((it) => it.faction === faction.name)?.orders ?? null;
      return {
        ...faction,
        hiveName,
        colour,
        tacOpsScored: scoredTacOps(league, faction.name),
        sealed,
      };
    }),
    locations: locations.map((it) => ({
      ...it,
      holder: holderOf(league, it.name)?.name ?? null,
    })),
    cycles: league.cycles.map((cycle) => ({
      cycle: cycle.number,
      orders: cycle.orders.map(({ faction, action, from, target, price }) => ({
        faction,
        action,
        from,
        target,
        price,
      })),
      proofs: cycle.submissions.flatMap(({ faction, proof }) =>
        proof ? { faction, ...proof } : [],
      ),
      games: cardsOf(league, cycle, games).map(
        ({
          id,
          match,
          attacker,
          defender,
          attackerPlayers,
          defenderPlayers,
          date,
          mission,
          score,
        }) => ({
          id,
          location: match?.location ?? null,
          from: match?.from ?? null,
          attacker,
          defender,
          attackerPlayers,
          defenderPlayers,
          date,
          missionType: match?.missionType ?? 'Recon',
          mission,
          advantage: match?.advantage ?? null,
          score,
          corrected: cycle.miscounted.some((it) => it.id === id),
        }),
      ),
      end: cycle.end?.map(({ name, holds, dp, rp }) => ({ name, holds, dp, rp })) ?? null,
    })),
    players: playerRecords(league).map(
      ({ name, faction, army, left, games, wins, draws, losses, supplyLimit }) => ({
        name,
        faction,
        army,
        left,
        games,
        wins,
        draws,
        losses,
        supplyLimit,
      }),
    ),
  };
}
