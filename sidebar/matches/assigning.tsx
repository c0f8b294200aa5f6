import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../src/input/text';
import type { Card } from '../../src/league/games/cards';
import type { GameChange } from '../../src/league/games/save-games';
import { factionNames } from '../../src/league/journal/league';
import {
  shortOfGames,
  suggestionText,
  suggestPlayers,
} from '../../src/league/games/suggest-players';
import { LoadingHistory } from '../app/history';
import { useSession } from '../app/session';
import { Submit } from '../parts/action';
import { Lines } from '../parts/notices';

/** Who is short of games, and Suggest for those who assign players. `faction` may be empty for all. */
export function Assigning({
  cards,
  faction,
}: {
  cards: readonly Card[];
  faction: string;
}): JSX.Element {
  const { view, ask, whole } = useSession();
  const { league, viewer } = view;
  const [suggesting, suggest] = useState(false);
  const shown = factionNames(league).filter((it) => faction === '' || it === faction);
  const assigned = shown.filter((it) => viewer.master || it === viewer.faction);
  const games = suggesting && whole ? suggestPlayers(whole.league, cards, assigned) : [];
  const short = shortOfGames(
    league,
    cards.map((card) => ({ ...card, ...games.find(({ id }) => id === card.id) })),
    shown,
  );
  const seatsOf = (id: string): GameChange['was'] => {
    const { attackerPlayers, defenderPlayers } = cards.find((it) => it.id === id) ?? {};
    return { attackerPlayers, defenderPlayers };
  };
  return (
    <section aria-label="Assigning players">
      {short.length > 0 && (
        <p class="muted">
          Fewer than {league.setup.settings.gamesExpected} matches: {listed(short)}.
        </p>
      )}
      {assigned.length > 0 && !suggesting && (
        <button onClick={() => suggest(true)}>Suggest players</button>
      )}
      {suggesting && !whole && <LoadingHistory />}
      {suggesting && whole && (
        <div class="card">
          {games.length === 0 && <p>No empty seat can be filled.</p>}
          <Lines lines={games.map(suggestionText)} />
          <Submit
            disabled={games.length === 0}
            run={() =>
              ask('saveGames', { games: games.map((it) => ({ ...it, was: seatsOf(it.id) })) })
            }
            close={() => suggest(false)}
          >
            Assign them
          </Submit>
        </div>
      )}
    </section>
  );
}
