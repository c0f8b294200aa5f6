import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { playerNamed } from '../../src/league/games/line-ups';
import { playersIn } from '../../src/rules/results';
import { useSession } from '../app/session';

/** What it takes to arrange a game: each player's army, roster and handle, but for the viewer's own. */
export function Opponents({ card }: { card: Card }): JSX.Element {
  const { league, viewer, handles } = useSession().view;
  const names =
    card.open && !card.score
      ? [...playersIn(card), card.state === 'challenged' ? card.opponent : undefined]
      : [];
  return (
    <>
      {names.map((name) => {
        const { army, roster } = playerNamed(league, name) ?? {};
        const handle = handles.find(({ player }) => player === name)?.handle;
        const address = roster?.replace(/^www\./i, 'https://$&') ?? '';
        const isLink = /^https:\/\/\S+$/i.test(address);
        const facts = [army, handle, !isLink && roster].filter(Boolean).join(' · ');
        if (name === viewer.player || !(facts || isLink)) return null;
        return (
          <p class="muted" key={name}>
            {name}: {facts}
            {facts && isLink && ' · '}
            {isLink && (
              <a href={address} target="_blank" rel="noopener noreferrer">
                Roster
              </a>
            )}
          </p>
        );
      })}
    </>
  );
}
