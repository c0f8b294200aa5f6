// What leaves for a page. Each record's fields are named, so that a new field reaches
// nobody but the League Master until it is listed here.

import { only } from '../../input/data';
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
    .map((player) => ({
      ...only(player, 'name', 'faction', 'formerFactions', 'army', 'left', 'roster'),
      administratum: '',
      away: looksAfter(viewer, player) ? player.away : [],
    }));
}

function shownCycle(cycle: Cycle): Cycle {
  return {
    ...only(cycle, 'number', 'terms', 'settings', 'underdog', 'actions', 'houseRules'),
    ...only(cycle, 'submissions', 'orders', 'matches', 'fought'),
    ...only(cycle, 'games', 'decisions', 'rolls', 'miscounted', 'retold'),
    ...only(cycle, 'verdicts', 'scores', 'proofs', 'intel', 'income', 'earned', 'end'),
    owing: cycle.end ? [] : cycle.owing,
    pairings: cycle.end ? [] : cycle.pairings,
    gone: [],
  };
}

function leagueFor(view: View): League {
  const { league, viewer } = view;
  const { setup } = league;
  return {
    setup: {
      ...only(setup, 'options', 'settings', 'keywords', 'schedule', 'locations', 'missions'),
      ...only(setup, 'houseRules', 'objectives', 'rulesText', 'priceList'),
      banners: setup.banners.map((it) => ({
        ...only(it, 'faction', 'hiveName', 'colour'),
        spiremaster: '',
      })),
      players: playersFor(view),
    },
    ...only(league, 'start', 'factions', 'cycle', 'phase', 'rehearsal', 'crowned', 'pledgesKnown'),
    ...only(league, 'ledger', 'debts', 'requisitions'),
    ...only(league, 'rulings', 'mapRulings', 'ruledSinceClose', 'revealedRules'),
    cycles: league.cycles.map(shownCycle),
    names: [],
    foundings: [],
    sayings: [],
    pledges: [],
    shelf: viewer.faction === null && !viewer.remote ? [] : league.shelf,
  };
}

/** Only what this viewer's screens show. The League Master's show it all. */
export function pageView(view: View): View {
  if (view.viewer.master) return { ...view, league: { ...view.league, sayings: [] } };
  return {
    ...only(view, 'now', 'zone', 'draft', 'games', 'seals', 'voice', 'look', 'stories'),
    ...only(view, 'viewer', 'secrets', 'rostersUpdated', 'handles', 'chores'),
    league: leagueFor(view),
    office: null,
  };
}
