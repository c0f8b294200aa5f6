import type { JSX } from 'preact';
import { cardsInPlay, cardsOf, type Card } from '../../src/league/games/cards';
import { playerNamed } from '../../src/league/games/line-ups';
import { bannerOf, lastCycleOf, playerNames } from '../../src/league/journal/league';
import { playersIn } from '../../src/rules/results';
import { withHistory, type Whole } from '../app/history';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { PlayerFacts } from '../crusade/player-facts';
import { CardActions } from '../matches/card-actions';
import { MatchCard } from '../matches/match-card';
import { Select } from '../parts/fields';
import { Panel } from '../parts/panel';

function Cards({ title, cards }: { title: string; cards: readonly Card[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <div class="cards">
        {cards.map((card) => (
          <MatchCard key={card.id} card={card} brief={!card.open}>
            <CardActions card={card} />
          </MatchCard>
        ))}
      </div>
    </section>
  );
}

export const Past = withHistory(({ view, name }: { name: string } & Whole): JSX.Element => {
  const { league } = view;
  const cards = league.cycles
    .slice(0, -1)
    .reverse()
    .flatMap((cycle) => cardsOf(league, cycle, []))
    .filter((card) => playersIn(card).includes(name));
  return (
    <>
      <PlayerFacts name={name} />
      <Cards title="Earlier cycles" cards={cards} />
    </>
  );
});

/** Everyone who plays, by faction. */
function Roll({ choose }: { choose(name: string): void }): JSX.Element {
  const { league } = useSession().view;
  return (
    <div class="roll">
      {league.factions.map(({ name: faction }) => (
        <section
          key={faction}
          class="power"
          style={{ '--faction': bannerOf(league, faction).colour }}
        >
          <h2>{faction}</h2>
          {league.setup.players
            .filter((it) => it.faction === faction && !it.left)
            .map(({ name, army }) => (
              <div key={name}>
                <button class="link" onClick={() => choose(name)}>
                  {name}
                </button>{' '}
                <small>{army}</small>
              </div>
            ))}
        </section>
      ))}
    </div>
  );
}

/** Anyone's games, for anyone. */
export function PlayerScreen(): JSX.Element {
  const { view, boot, whole } = useSession();
  const { league, games } = view;
  const [picked, choose] = usePlace('player');
  const chosen = playerNames(league).find(picked ?? boot.player ?? '') ?? '';
  const player = playerNamed(league, chosen);
  const cycle = lastCycleOf(league);
  const late = cardsInPlay(league, games).filter((it) => it.cycle !== cycle?.number);
  const own = [...late, ...(cycle ? cardsOf(league, cycle, games) : [])].filter(
    (card) =>
      player &&
      [...playersIn(card), card.state === 'challenged' && card.opponent].includes(player.name),
  );
  return (
    <>
      <Select
        label="Whose games?"
        none="Choose a player…"
        value={chosen}
        choices={[...playerNames(league).all].sort()}
        onChange={choose}
      />
      {!player && <Roll choose={choose} />}
      {player && !own.some(({ open }) => open) && (
        <p class="muted">{player.name} has no game waiting.</p>
      )}
      <Cards title="This cycle" cards={own.filter(({ open }) => open)} />
      <Cards title="Played" cards={own.filter(({ open }) => !open)} />
      {player && (
        <Panel title="Record and earlier games" open={whole !== null || picked !== null}>
          <Past name={player.name} />
        </Panel>
      )}
    </>
  );
}
