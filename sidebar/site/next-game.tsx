import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../src/input/text';
import { cardsInPlay, type Card } from '../../src/league/games/cards';
import { playerNamed } from '../../src/league/games/line-ups';
import { seatOf, sideOf, whyNoSeat, whyNot } from '../../src/league/games/options';
import { goTo } from '../app/place';
import { useSession } from '../app/session';
import { CardActions } from '../matches/card-actions';
import { MatchCard } from '../matches/match-card';

/** For the holder of a private link: their own, or a Spiremaster's faction's. */
export function NextGame(): JSX.Element | null {
  const { league, games, viewer } = useSession().view;
  const shown = useRef<string>();
  const faction = playerNamed(league, viewer.player ?? undefined)?.faction ?? viewer.faction;
  const open = cardsInPlay(league, games).filter((card) => card.open);
  if (faction === null || open.length === 0) return null;
  const own = open.filter((it) => sideOf(it, viewer) ?? !whyNot('decline', league, it, viewer));
  const isMine = (card?: Card): boolean =>
    !!viewer.player && !(card && sideOf(card, viewer) && !seatOf(card, viewer));
  /** A score to answer, then one's own games by date, then the faction's, then a score that others must answer. */
  const turnOf = (card: Card): string => {
    if (!card.report) return `${isMine(card) ? 1 : 2} ${card.date ?? 'undated'}`;
    return whyNot('confirm', league, card, viewer) ? 'waits' : '0';
  };
  const waiting = own
    .filter(({ score }) => !score)
    .sort((a, b) => turnOf(a).localeCompare(turnOf(b)));
  const seats = open.filter(
    (it) => !it.score && it.state !== 'challenged' && !whyNoSeat(it, faction),
  ).length;
  // The game that has just been scored stays, to show that it worked.
  const last = viewer.player && seats === 0 ? own[own.length - 1] : undefined;
  const next = own.find(({ id }) => id === shown.current) ?? waiting[0] ?? last;
  shown.current = next?.id;
  const others = waiting.filter((it) => it !== next).length;
  if (!next && seats === 0) return null;
  const more = (): void => goTo(viewer.faction === null ? 'My games' : 'Matches');
  return (
    <section aria-label="Your next game">
      <h2>
        {isMine(next) ? 'Your' : "Your faction's"} {next?.score ? 'last' : 'next'} game
      </h2>
      {next ? (
        <MatchCard card={next}>
          <CardActions card={next} />
        </MatchCard>
      ) : (
        <p>
          None is waiting. {faction} has a seat free in {counted(seats, 'game')}.
        </p>
      )}
      {others > 0 && <button onClick={more}>{counted(others, 'more game')}</button>}
      {!next && (
        <button class="primary" onClick={more}>
          {viewer.faction === null ? 'Find a game' : 'Assign players'}
        </button>
      )}
    </section>
  );
}
