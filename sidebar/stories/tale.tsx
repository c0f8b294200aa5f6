import type { JSX } from 'preact';
import { storyId, type Story } from '../../src/league/games/tales';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import './stories.css';

/** It is named by its host, so that a reader sees where it leads. */
function Link({ address }: { address: string }): JSX.Element | null {
  const [, host] = /^https:\/\/(?:www\.)?([^/?#]+)/i.exec(address) ?? [];
  return host ? (
    <p class="pictures">
      <a href={address} target="_blank" rel="noopener noreferrer">
        More at {host}
      </a>
    </p>
  ) : null;
}

/** What somebody wrote, as text. */
export function Tale({ story }: { story: Story }): JSX.Element {
  const { kind, cycle, about, by, title, text, link } = story;
  const { schedule } = useSession().view.league.setup;
  const when = cycle > schedule.length ? 'After the last cycle' : `Cycle ${cycle}`;
  return (
    <div class={`tale ${kind.toLowerCase()}`}>
      {kind === 'Dispatch' && (
        <p class="kicker">{['Dispatch', when, about].filter(Boolean).join(' · ')}</p>
      )}
      {title && <h3>{title}</h3>}
      <div class="words">
        {text.split('\n').map((paragraph, index) => paragraph && <p key={index}>{paragraph}</p>)}
      </div>
      {by && <p class="by">{by}</p>}
      <Link address={link} />
    </div>
  );
}

export function Tales({ stories }: { stories: readonly Story[] }): JSX.Element {
  return (
    <>
      {stories.map((story) => (
        <Tale key={storyId(story)} story={story} />
      ))}
    </>
  );
}

interface ToldProps extends Whole {
  readonly about: string;
  readonly kinds?: readonly Story['kind'][];
}

/** The stories of these kinds about a Location, a faction or a game. */
export const ToldOf = withHistory(({ view, about, kinds = ['Lore', 'Dispatch'] }: ToldProps) => {
  const own = view.stories.filter((it) => it.about === about);
  return <Tales stories={kinds.flatMap((kind) => own.filter((it) => it.kind === kind))} />;
});
