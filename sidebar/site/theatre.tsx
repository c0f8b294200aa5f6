import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { momentsOf, pastMoments, presentMoment } from '../../src/league/stories/moments';
import { storyOf } from '../../src/league/stories/story';
import { mapStateOf, markersAt, sitesOf } from '../../src/tacmap/map-state';
import { withHistory, type Whole } from '../app/history';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { FactionChip } from '../parts/faction-chip';
import { Alert, List } from '../parts/notices';
import { Poster } from '../parts/poster';
import { TacMap } from '../parts/tacmap';
import { ToldOf } from '../stories/tale';

const FRAME_MS = 1200;

/** Of the Location that was tapped, as it is now. */
export const LocationStory = withHistory(({ view }: Whole): JSX.Element | null => {
  const { league } = view;
  const [location] = usePlace('location');
  const site = sitesOf(mapStateOf(league)).find(({ name }) => name === location);
  if (!site) return null;
  const games = league.cycles.flatMap(({ matches }) =>
    matches.filter((it) => it.location === location),
  );
  const effect = league.setup.keywords.find(({ name }) => name === site.keyword)?.effect;
  const traits = [
    ...markersAt(site),
    site.keyword && [site.keyword, effect].filter(Boolean).join(': '),
  ].filter(Boolean);
  return (
    <article class="card" aria-live="polite" aria-label={`The story of ${site.name}`}>
      <h2>
        {site.name} {site.holder ? <FactionChip name={site.holder.name} /> : <small>Neutral</small>}
      </h2>
      {traits.length > 0 && <p class="muted">{traits.join(' · ')}</p>}
      <ToldOf about={site.name} />
      <List class="plain" lines={storyOf(league, site.name)} />
      {games.map(({ id }) => (
        <ToldOf key={id} about={id} kinds={['Report']} />
      ))}
    </article>
  );
});

/** The map, at any moment of the season. */
export function Theatre(): JSX.Element {
  const { view, whole, loadHistory } = useSession();
  const { league } = view;
  const last = pastMoments(league);
  const [problems, show] = useState<readonly string[]>([]);
  const [chosen, setChosen] = usePlace('moment');
  const [playing, play] = useState(false);
  const [location, tap] = usePlace('location');
  const [legend, showLegend] = useState(false);
  const at = /^\d+$/.test(chosen ?? '') ? Math.min(Number(chosen), last) : last;
  const waiting = !whole && at < last;
  const { title, ...moment } = (whole && momentsOf(whole.league)[at]) || presentMoment(league);
  const state = { ...mapStateOf(league), ...moment };

  const choose = (moment: number): void => setChosen(moment < last ? String(moment) : null);

  useEffect(() => {
    if (waiting) void loadHistory().then(show);
  }, [waiting, at]);

  useEffect(() => {
    if (!playing || waiting) return undefined;
    const timer = setTimeout(() => (at < last ? choose(at + 1) : play(false)), FRAME_MS);
    return () => clearTimeout(timer);
  }, [playing, at, waiting]);

  function toggle(): void {
    if (!playing && at === last) choose(0);
    play(!playing);
  }

  return (
    <section class="theatre" aria-label="Map">
      <TacMap
        state={state}
        legend={legend}
        onPick={(name) => tap(name === location ? null : name)}
        markOf={(name) => (name === location ? 'chosen' : null)}
      />
      {last > 0 && (
        <div class="timeline">
          <button aria-label="Earlier" disabled={at === 0} onClick={() => choose(at - 1)}>
            ‹
          </button>
          <label>
            {waiting ? 'Loading the season…' : title}
            <input
              type="range"
              min={0}
              max={last}
              value={at}
              aria-valuetext={title}
              onInput={(event) => choose(Number(event.currentTarget.value))}
            />
          </label>
          <button aria-label="Later" disabled={at === last} onClick={() => choose(at + 1)}>
            ›
          </button>
          <button onClick={toggle}>{playing ? 'Pause' : 'Play'}</button>
        </div>
      )}
      <div class="map-tools">
        <p class="muted">Tap a Location for its story.</p>
        <button
          class="link legend-switch"
          aria-expanded={legend}
          onClick={() => showLegend(!legend)}
        >
          {legend ? 'Hide the legend' : 'Show the legend'}
        </button>
        <Poster key={title} state={state} caption={title} />
      </div>
      <Alert lines={problems} />
    </section>
  );
}
