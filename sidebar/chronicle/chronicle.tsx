import type { JSX } from 'preact';
import { counted, listed } from '../../src/input/text';
import { bannerOf } from '../../src/league/journal/league';
import { hasPlayedFor } from '../../src/league/setup/setup';
import { asIn, asPlayed, finalLines } from '../../src/league/stories/chronicle';
import { honoursOf } from '../../src/league/stories/honours';
import { startMoment } from '../../src/league/stories/moments';
import { rulingsIn } from '../../src/league/text/entry-text';
import { withHistory, type Whole } from '../app/history';
import { usePlace } from '../app/place';
import { useSession } from '../app/session';
import { Select } from '../parts/fields';
import { Lines } from '../parts/notices';
import { DpRace } from '../site/dp-race';
import { PlayerTable } from '../site/player-table';
import { Power, Race } from '../site/race';
import { Skyline } from '../site/skyline';
import { Tale, ToldOf } from '../stories/tale';
import { Chapter, Dispatches, Points } from './chapter';
import { Plate } from './plate';
import './chronicle.css';

const Cover = withHistory(({ view }: Whole): JSX.Element => {
  const { league } = view;
  const { cycles, factions, setup, phase } = asPlayed(league, view.games);
  const games = cycles.flatMap((it) => it.games).filter(({ outcome }) => outcome === '');
  return (
    <section class="leaf cover">
      <div class="sky">
        <Skyline centred />
        <p>{phase === 'over' ? 'The chronicle of' : 'The chronicle, so far, of'}</p>
        <h2>{setup.options.name || 'Hive War'}</h2>
        <p>
          {counted(factions.length, 'faction')} · {counted(cycles.length, 'cycle')} ·{' '}
          {counted(games.length, 'game')}
        </p>
      </div>
      <Plate moment={startMoment(league)} />
    </section>
  );
});

function Powers(): JSX.Element {
  const { league } = useSession().view;
  return (
    <section class="leaf">
      <h2>The factions</h2>
      {league.factions.map(({ name }) => {
        const players = league.setup.players
          .filter((it) => hasPlayedFor(it, name))
          .map((it) => {
            const note = it.faction === name ? it.army : `later of ${it.faction}`;
            return note ? `${it.name} (${note})` : it.name;
          });
        return (
          <Power key={name} name={name}>
            <ToldOf about={name} kinds={['Lore']} />
            {players.length > 0 && <p class="muted">{listed(players)}.</p>}
          </Power>
        );
      })}
    </section>
  );
}

/** What has been said and ruled since the last cycle closed. */
const SinceThen = withHistory(({ view }: Whole): JSX.Element | null => {
  const { league, stories } = view;
  const next = league.cycles.length + 1;
  const rulings = rulingsIn(league).flatMap((it) => (it.cycle >= next ? it.text : []));
  const told = stories.some((it) => it.kind === 'Dispatch' && it.cycle === next);
  if (!told && rulings.length === 0) return null;
  return (
    <section class="leaf runs-on">
      <h2>{league.phase === 'over' ? 'After the last cycle' : `The eve of cycle ${next}`}</h2>
      <Dispatches cycle={next} />
      <Points title="Rulings" lines={rulings} />
    </section>
  );
});

const Ending = withHistory(({ view }: Whole): JSX.Element => {
  const { league } = view;
  const champion = league.crowned?.champion;
  return (
    <section class="leaf">
      <h2>{league.phase === 'over' ? 'The final' : 'The race so far'}</h2>
      {champion && (
        <div class="champion" style={{ '--faction': bannerOf(league, champion).colour }}>
          <p class="kicker">Champion</p>
          <b>{champion}</b>
        </div>
      )}
      <Lines class="subtitle" lines={finalLines(league).map((it) => `${it}.`)} />
      <div class="plates">
        <Race factions={league.factions} />
        <DpRace league={league} />
      </div>
    </section>
  );
});

const Honours = withHistory(({ view }: Whole): JSX.Element | null => {
  const { league, stories } = view;
  const awards = stories.filter(({ kind }) => kind === 'Award');
  const honours = honoursOf(asPlayed(league, view.games));
  if (awards.length + honours.length === 0) return null;
  const plaque = (title: string, to: string, body: JSX.Element): JSX.Element => (
    <div>
      <p class="kicker">{title}</p>
      <h3>{to}</h3>
      {body}
    </div>
  );
  return (
    <section class="leaf runs-on">
      <h2>{league.phase === 'over' ? 'Honours' : 'Honours so far'}</h2>
      <div class="honours">
        {honours.map(({ title, to, text }) => plaque(title, to, <p>{text}</p>))}
        {awards.map((it) => plaque(it.title, it.about, <Tale story={{ ...it, title: '' }} />))}
      </div>
    </section>
  );
});

const Gazetteer = withHistory(({ view }: Whole): JSX.Element | null => {
  const { league, stories } = view;
  const places = league.setup.locations
    .map(({ name }) => name)
    .filter((name) => stories.some((it) => it.kind === 'Lore' && it.about === name))
    .sort((a, b) => a.localeCompare(b));
  if (places.length === 0) return null;
  return (
    <section class="leaf runs-on">
      <h2>The ground</h2>
      <div class="columns">
        {places.map((name) => (
          <div key={name}>
            <h3>{name}</h3>
            <ToldOf about={name} kinds={['Lore']} />
          </div>
        ))}
      </div>
    </section>
  );
});

/** The season's book, or one chapter of it. */
export const Chronicle = withHistory(({ view }: Whole): JSX.Element => {
  const { league } = view;
  const [chosen, choose] = usePlace('cycle');
  const [{ cycles }, played] = [league, asPlayed(league, view.games)];
  const cycle = cycles.find(({ number }) => String(number) === chosen);
  if (cycles.length === 0) return <p>The chronicle begins when the first orders are revealed.</p>;
  return (
    <div class="chronicle printing">
      <div class="row controls unprinted">
        <Select
          label="Chronicle of"
          none="The whole season"
          value={String(cycle?.number ?? '')}
          choices={cycles.map(({ number }) => ({ value: `${number}`, label: `Cycle ${number}` }))}
          onChange={(it) => choose(it || null)}
        />
        <button onClick={() => print()}>Print</button>
      </div>
      {cycle ? (
        <>
          <p class="kicker subtitle">{league.setup.options.name || 'Hive War'}</p>
          <Chapter key={cycle.number} cycle={cycle} />
        </>
      ) : (
        <>
          <Cover />
          <Powers />
          <Gazetteer />
          {cycles.map((it) => (
            <Chapter key={it.number} cycle={it} />
          ))}
          <SinceThen />
          <Ending />
          <Honours />
        </>
      )}
      <section class={cycle ? 'leaf runs-on' : 'leaf'}>
        <h2>The players</h2>
        <PlayerTable league={cycle ? asIn(played, cycle.number) : played} />
      </section>
    </div>
  );
});
