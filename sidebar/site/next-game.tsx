import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../src/input/text';
import { cardsInPlay, type Card } from '../../src/league/games/cards';
import { sideOf, whyNot } from '../../src/league/games/options';
import { goTo } from '../app/place';
import { useSession } from '../app/session';
import { Games } from './games';

/** For a Spiremaster's link: their faction's. A player has a screen of their own. */
export function NextGame(): JSX.Element | null {
  const { league, games, viewer } = useSession().view;
  const shown = useRef(new Set<string>()).current;
  if (viewer.faction === null) return null;
  const own = cardsInPlay(league, games).filter((it) => it.open && sideOf(it, viewer));
  /** By date, then those without one, then a score that others must answer. */
  const turnOf = (card: Card): string => (card.report ? 'waits' : (card.date ?? 'undated'));
  const waiting = own
    .filter(({ score }) => !score)
    .sort((a, b) => turnOf(a).localeCompare(turnOf(b)));
  // A score to answer always shows. A game that has shown stays, so that it can be seen that a tap worked.
  for (const it of waiting)
    if (it.report && !whyNot('confirm', league, it, viewer)) shown.add(it.id);
  if (waiting[0] && !own.some(({ id }) => shown.has(id))) shown.add(waiting[0].id);
  const others = waiting.filter(({ id }) => !shown.has(id)).length;
  return (
    <>
      <Games title="Your faction's games" cards={own.filter(({ id }) => shown.has(id))} />
      {others > 0 && (
        <p>
          <button onClick={() => goTo('Matches')}>{counted(others, 'more game')}</button>
        </p>
      )}
    </>
  );
}
