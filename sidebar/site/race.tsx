import type { JSX, RenderableProps } from 'preact';
import { counted } from '../../src/input/text';
import type { Standing } from '../../src/league/journal/entries';
import { bannerOf } from '../../src/league/journal/league';
import { placings } from '../../src/league/journal/records';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import { Panel } from '../parts/panel';
import { ToldOf } from '../stories/tale';

/** The factions by DP, as bars. */
export function Race({ factions }: { factions: readonly Standing[] }): JSX.Element {
  const { league } = useSession().view;
  const most = Math.max(1, ...factions.map(({ dp }) => dp));
  return (
    <ol class="race">
      {placings(factions).map(({ place, name, dp, holds, rp }) => {
        const { colour, hiveName } = bannerOf(league, name);
        return (
          <li key={name} style={{ '--faction': colour, '--share': `${(100 * dp) / most}%` }}>
            <span class="rank">{place}</span>
            <b>{name}</b>
            <span class="dp">
              {dp} <small>DP</small>
            </span>
            <span class="bar" />
            <small>
              {[hiveName, counted(holds.length, 'Location'), `${rp} RP`]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

/** Something about a faction, under its name and colour. */
export function Power({ name, children }: RenderableProps<{ name: string }>): JSX.Element {
  const { colour, hiveName } = bannerOf(useSession().view.league, name);
  return (
    <section class="power" style={{ '--faction': colour }}>
      <h3>
        {name} <small>{hiveName}</small>
      </h3>
      {children}
    </section>
  );
}

const Lore = withHistory(({ view }: Whole): JSX.Element => {
  const { league, stories } = view;
  const told = league.factions.filter(({ name }) =>
    stories.some(({ about, kind }) => about === name && kind !== 'Award'),
  );
  if (told.length === 0) return <p class="muted">Nothing has been written of them yet.</p>;
  return (
    <>
      {told.map(({ name }) => (
        <Power key={name} name={name}>
          <ToldOf about={name} />
        </Power>
      ))}
    </>
  );
});

export function FactionLore(): JSX.Element | null {
  return (
    useSession().view.voice && (
      <Panel title="Lore of the factions">
        <Lore />
      </Panel>
    )
  );
}
