import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cardsOf, type Card } from '../../src/league/games/cards';
import { playerNamed } from '../../src/league/games/line-ups';
import { whyNot } from '../../src/league/games/options';
import { bannerOf, cycleInPlay, lastCycleOf, playerNames } from '../../src/league/journal/league';
import type { Player } from '../../src/league/setup/setup';
import { playersIn } from '../../src/rules/results';
import { withHistory, type Whole } from '../app/history';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { OwnDetails, RosterTick } from '../crusade/own-details';
import { PlayerFacts } from '../crusade/player-facts';
import { CardActions } from '../matches/card-actions';
import { MatchCard } from '../matches/match-card';
import { Action } from '../parts/action';
import { Select } from '../parts/fields';
import { Panel } from '../parts/panel';
import { DiscordReminders } from '../share/discord-id';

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

function Challenge({ me }: { me: Player }): JSX.Element {
  const { view, ask } = useSession();
  const [opponent, choose] = useState('');
  const rivals = view.league.setup.players.filter(
    ({ faction, left }) => faction !== me.faction && !left,
  );
  return (
    <Panel title="Challenge someone to Recon">
      <Select
        label="Opponent"
        none="Choose…"
        value={opponent}
        choices={rivals.map(({ name }) => name)}
        onChange={choose}
      />
      <Action
        disabled={opponent === ''}
        run={() => ask('challenge', { opponent })}
        done={() => choose('')}
      >
        Send the challenge
      </Action>
    </Panel>
  );
}

const Past = withHistory(({ view, name }: { name: string } & Whole): JSX.Element => {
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

export function PlayerScreen(): JSX.Element {
  const { view, boot, whole } = useSession();
  const { league, games, viewer } = view;
  const [picked, choose] = usePlace('player');
  const chosen = playerNames(league).find(picked ?? boot.player ?? '') ?? '';
  const player = playerNamed(league, viewer.player ?? chosen);
  const cycle = lastCycleOf(league);
  const all = cycle ? cardsOf(league, cycle, games) : [];
  const own = all.filter(
    (card) =>
      player &&
      [...playersIn(card), card.state === 'challenged' && card.opponent].includes(player.name),
  );
  const me = viewer.player === null ? undefined : player;
  return (
    <>
      {!me && (
        <Select
          label="Whose games?"
          none="Choose a player…"
          value={chosen}
          choices={[...playerNames(league).all].sort()}
          onChange={choose}
        />
      )}
      {!player && <Roll choose={choose} />}
      {player && !own.some(({ open }) => open) && (
        <p class="muted">{player.name} has no game waiting.</p>
      )}
      <Cards title="This cycle" cards={own.filter(({ open }) => open)} />
      {me && (
        <Cards
          title="Open seats"
          cards={all.filter(
            (card) => !own.includes(card) && !whyNot('signUp', league, card, viewer),
          )}
        />
      )}
      {me && cycleInPlay(league) && <Challenge me={me} />}
      <Cards title="Played" cards={own.filter(({ open }) => !open)} />
      {player && (
        <Panel title="Record and earlier games" open={whole !== null || picked !== null}>
          <Past name={player.name} />
        </Panel>
      )}
      {me && <RosterTick player={me} />}
      {me && <OwnDetails player={me} />}
      {me && <DiscordReminders holder={{ role: 'player', name: me.name }} />}
    </>
  );
}
