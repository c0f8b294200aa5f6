// What leaves for a page. Each record is written out field by field, so that a new field reaches
// nobody but the League Master until it is listed here.

import { playersIn } from '../../rules/results';
import type { Cycle, League } from '../journal/league';
import type { Player } from '../setup/setup';
import { looksAfter, type View } from './view';

/** Whoever a game, an order or a payment names. */
function namedIn({ league, games }: View): Set<string> {
  return new Set([
    ...[...league.cycles.flatMap((it) => [...it.games, ...it.miscounted]), ...games].flatMap(
      playersIn,
    ),
    ...league.cycles.flatMap(({ orders }) => orders.map(({ target }) => target)),
    ...[...league.requisitions, ...league.cycles.flatMap(({ earned }) => earned)].map(
      ({ player }) => player,
    ),
  ]);
}

function playersFor(view: View): Player[] {
  const [{ league, viewer }, named] = [view, namedIn(view)];
  return league.setup.players
    .filter(({ name, left }) => !left || named.has(name))
    .map((player) => {
      return {
        name: player.name,
        faction: player.faction,
        formerFactions: player.formerFactions,
        army: player.army,
        left: player.left,
        administratum: '',
        roster: player.roster,
        away: looksAfter(viewer, player) ? player.away : [],
      };
    });
}

function shownCycle(cycle: Cycle): Cycle {
  return {
    number: cycle.number,
    terms: cycle.terms,
    submissions: cycle.submissions,
    orders: cycle.orders,
    matches: cycle.matches,
    fought: cycle.fought,
    settings: cycle.settings,
    underdog: cycle.underdog,
    actions: cycle.actions,
    houseRules: cycle.houseRules,
    games: cycle.games,
    verdicts: cycle.verdicts,
    scores: cycle.scores,
    proofs: cycle.proofs,
    owing: cycle.end ? [] : cycle.owing,
    pairings: cycle.end ? [] : cycle.pairings,
    decisions: cycle.decisions,
    rolls: cycle.rolls,
    miscounted: cycle.miscounted,
    retold: cycle.retold,
    gone: [],
    intel: cycle.intel,
    income: cycle.income,
    earned: cycle.earned,
    end: cycle.end,
  };
}

function leagueFor(view: View): League {
  const { league, viewer } = view;
  const { setup } = league;
  return {
    setup: {
      options: setup.options,
      settings: setup.settings,
      keywords: setup.keywords,
      schedule: setup.schedule,
      locations: setup.locations,
      missions: setup.missions,
      houseRules: setup.houseRules,
      objectives: setup.objectives,
      rulesText: setup.rulesText,
      priceList: setup.priceList,
      banners: setup.banners.map(({ faction, hiveName, colour }) => ({
        faction,
        hiveName,
        colour,
        spiremaster: '',
      })),
      players: playersFor(view),
    },
    names: [],
    foundings: [],
    start: league.start,
    factions: league.factions,
    cycle: league.cycle,
    phase: league.phase,
    cycles: league.cycles.map(shownCycle),
    ledger: league.ledger,
    debts: league.debts,
    requisitions: league.requisitions,
    rulings: league.rulings,
    sayings: [],
    revealedRules: league.revealedRules,
    pledges: [],
    pledgesKnown: league.pledgesKnown,
    rehearsal: league.rehearsal,
    crowned: league.crowned,
    mapRulings: league.mapRulings,
    ruledSinceClose: league.ruledSinceClose,
    shelf: viewer.faction === null && !viewer.remote ? [] : league.shelf,
  };
}

/** Only what this viewer's screens show. The League Master's show it all. */
export function pageView(view: View): View {
  if (view.viewer.master) return { ...view, league: { ...view.league, sayings: [] } };
  return {
    league: leagueFor(view),
    now: view.now,
    zone: view.zone,
    draft: view.draft,
    games: view.games,
    seals: view.seals,
    voice: view.voice,
    look: view.look,
    stories: view.stories,
    rostersUpdated: view.rostersUpdated,
    handles: view.handles,
    chores: view.chores,
    viewer: view.viewer,
    secrets: view.secrets,
    office: null,
  };
}
