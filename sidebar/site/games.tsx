import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { MatchCard } from '../matches/match-card';
import { Panel } from '../parts/panel';

interface Props {
  readonly title: string;
  readonly cards: readonly Card[];
  /** The one line that a card is folded into. Without one, it shows whole. */
  lineOf?(card: Card): string | false;
}

/** Some games under a heading, or nothing if there are none. */
export function Games({ title, cards, lineOf }: Props): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div class="cards">
        {cards.map((card) => {
          const [line, shown] = [lineOf?.(card), <MatchCard key={card.id} card={card} brief />];
          return line ? (
            <Panel key={card.id} title={line}>
              {shown}
            </Panel>
          ) : (
            shown
          );
        })}
      </div>
    </section>
  );
}
