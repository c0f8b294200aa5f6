import type { JSX } from 'preact';
import { cardsInPlay, cardsOf } from '../../src/league/games/cards';
import { playerNamed } from '../../src/league/games/line-ups';
import { factionNames, lastCycleOf, playerNames } from '../../src/league/journal/league';
import { playersIn } from '../../src/rules/results';
import { withHistory, type Whole } from '../app/history';
import { goTo, usePlace } from '../app/place';
import { useSession } from '../app/session';
import { PlayerFacts } from '../crusade/player-facts';
import { Select } from '../parts/fields';
import { Panel } from '../parts/panel';
import { Games } from './games';
import { Power } from './race';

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
      <Games title="Earlier cycles" cards={cards} />
    </>
  );
});

const choose = (player: string): void => goTo('Players', { player });

/** Everyone who plays, by faction. */
function Roll(): JSX.Element {
  const { league } = useSession().view;
  return (
    <div class="roll">
      {factionNames(league).map((faction) => (
        <Power key={faction} name={faction}>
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
        </Power>
      ))}
    </div>
  );
}

/** Anyone's games, for anyone. */
export function PlayerScreen(): JSX.Element {
  const { view, boot, whole } = useSession();
  const { league, games } = view;
  const [picked] = usePlace('player');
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
      {!player && <Roll />}
      {player && !own.some(({ open }) => open) && (
        <p class="muted">{player.name} has no game waiting.</p>
      )}
      <Games title="This cycle" cards={own.filter(({ open }) => open)} />
      <Games title="Played" cards={own.filter(({ open }) => !open)} />
      {player && (
        <Panel title="Record and earlier games" open={whole !== null || picked !== null}>
          <Past name={player.name} />
        </Panel>
      )}
    </>
  );
}
