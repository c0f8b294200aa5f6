import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../src/input/text';
import { cardsInPlay, type Card } from '../../src/league/games/cards';
import { sideOf, whyNot } from '../../src/league/games/options';
import { goTo } from '../app/place';
import { useSession } from '../app/session';
import { CardActions } from '../matches/card-actions';
import { MatchCard } from '../matches/match-card';

/** For a Spiremaster's link: their faction's. A player has a screen of their own. */
export function NextGame(): JSX.Element | null {
  const { league, games, viewer } = useSession().view;
  const shown = useRef<string>();
  const { faction } = viewer;
  const open = cardsInPlay(league, games).filter((card) => card.open);
  if (faction === null || open.length === 0) return null;
  const own = open.filter((it) => sideOf(it, viewer));
  /** A score to answer, then by date, then those without one, then a score that others must answer. */
  const turnOf = (card: Card): string => {
    if (!card.report) return card.date ?? 'undated';
    return whyNot('confirm', league, card, viewer) ? 'waits' : '0';
  };
  const waiting = own
    .filter(({ score }) => !score)
    .sort((a, b) => turnOf(a).localeCompare(turnOf(b)));
  // The game that has just been scored stays, to show that it worked.
  const next = own.find(({ id }) => id === shown.current) ?? waiting[0];
  shown.current = next?.id;
  const others = waiting.filter((it) => it !== next).length;
  if (!next) return null;
  return (
    <section aria-label="Your next game">
      <h2>Your faction's {next.score ? 'last' : 'next'} game</h2>
      <MatchCard card={next}>
        <CardActions card={next} />
      </MatchCard>
      {others > 0 && (
        <button onClick={() => goTo('Matches')}>{counted(others, 'more game')}</button>
      )}
    </section>
  );
}
