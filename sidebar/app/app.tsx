import type { JSX, RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import { NO_ADDRESS } from '../../src/input/addresses';
import { bannerOf, type Phase } from '../../src/league/journal/league';
import { REHEARSAL } from '../../src/league/text/rehearsal-text';
import type { PresentView } from '../../src/league/view/view';
import { Banner } from '../look/banner';
import { FactionChip } from '../parts/faction-chip';
import { Alert, Warnings } from '../parts/notices';
import { goTo, usePlace } from './place';
import { SCREENS, SITE_SCREENS, type Screen } from './screens';
import { SessionContext, useConnection } from './session';
import type { PageProps } from './start';
import { PrivateWarning, publicAddress, Share } from '../site/sharing';
import { Skyline } from '../site/skyline';

const PHASES: Readonly<Record<Phase, string>> = {
  orders: 'Orders',
  matches: 'Matches',
  recon: 'Recon',
  over: 'The cycles are over',
};

/** More tabs than this do not fit across the sidebar or a phone, and are set in two even rows. */
const ONE_ROW = 5;
const LONG_TITLE = 26;

function Screens({
  view,
  children,
  ...page
}: RenderableProps<PageProps & { view: PresentView }>): JSX.Element {
  const { boot, parts } = page;
  const offered = (boot.page === 'site' ? SITE_SCREENS : SCREENS).filter((screen) =>
    screen.offered(view, boot),
  );
  const [first] = useState(() => offered.find((screen) => screen.waiting?.(view, boot))?.name);
  const [chosen] = usePlace('at');
  const named = (name?: string | null): Screen | undefined =>
    offered.find((it) => it.name === name);
  const screen = named(chosen) ?? named(first) ?? offered[0];
  const Body = screen && parts[screen.part];
  // A player has their own screen, and the others behind one menu.
  const tabs =
    view.viewer.player === null
      ? offered
      : offered.filter(({ name }) => name === 'My games' || name === 'Orders');
  return (
    <>
      <nav aria-label="Screens" class={tabs.length > ONE_ROW ? 'many' : ''}>
        {tabs.map((it, index) => (
          <button
            key={it.name}
            class={index < tabs.length / 2 ? '' : 'below'}
            aria-current={it === screen ? 'page' : undefined}
            onClick={() => goTo(it.name)}
          >
            {it.name}
          </button>
        ))}
        {tabs !== offered && (
          <select
            aria-label="More screens"
            value={screen && !tabs.includes(screen) ? screen.name : ''}
            onChange={(event) => goTo(event.currentTarget.value)}
          >
            <option value="" disabled>
              More
            </option>
            {offered.flatMap((it) =>
              tabs.includes(it) ? [] : <option key={it.name}>{it.name}</option>,
            )}
          </select>
        )}
      </nav>
      {children}
      <main>
        {parts.LookAgain && <parts.LookAgain {...page} />}
        {Body ? (
          <Body key={screen.name} {...page} />
        ) : (
          <p>This screen is new to you. Reload the page, or close it and open it again.</p>
        )}
      </main>
    </>
  );
}

export function App(page: PageProps): JSX.Element {
  const { boot, parts } = page;
  const Tool = boot.tool && parts[boot.tool];
  const { view, notice, load, ...connection } = useConnection(boot);
  const [sharing, share] = useState(false);
  if (!view) {
    return (
      <main>
        <h1>Hive War</h1>
        {notice.length === 0 ? <p role="status">Loading the league…</p> : <Alert lines={notice} />}
        {notice.length > 0 && <button onClick={load}>Try again</button>}
      </main>
    );
  }
  const { league, viewer } = view;
  const title = league.setup.options.name || 'Hive War';
  const site = boot.page === 'site';
  const shareable = site && publicAddress(boot) !== '';
  const chip = viewer.faction !== null && <FactionChip name={viewer.faction} />;
  return (
    <SessionContext.Provider value={{ boot, view, ...connection }}>
      {!Tool && <Banner />}
      <header class={site ? 'masthead' : ''}>
        {site && <Skyline />}
        <div>
          <h1 class={title.length > LONG_TITLE ? 'long' : ''}>{title}</h1>
          <p>
            {league.phase !== 'over' && `Cycle ${league.cycle} · `}
            {league.crowned ? `${league.crowned.champion} is the champion` : PHASES[league.phase]}
            {viewer.player && ` · ${viewer.player}`}
            {site && chip}
          </p>
        </div>
        {!site && chip}
        {shareable && (
          <button aria-expanded={sharing} onClick={() => share(!sharing)}>
            Share
          </button>
        )}
        {!boot.view && (
          <button class="icon" aria-label="Refresh" title="Refresh" onClick={load}>
            ↻
          </button>
        )}
      </header>
      <Warnings lines={league.rehearsal ? [REHEARSAL] : []} />
      <Alert lines={site || viewer.editor ? notice : [NO_ADDRESS]} />
      {Tool ? (
        <main>
          <Tool {...page} />
        </main>
      ) : (
        <Screens view={view} {...page}>
          {site && (
            <div class="colours" aria-hidden>
              {league.factions.map(({ name, holds }) => (
                <i
                  key={name}
                  style={{ flex: holds.length, background: bannerOf(league, name).colour }}
                />
              ))}
            </div>
          )}
          {site && boot.key && <PrivateWarning share={shareable} />}
          {sharing && <Share boot={boot} close={() => share(false)} />}
        </Screens>
      )}
    </SessionContext.Provider>
  );
}
