import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { briefedMission } from '../../src/league/games/missions';
import { readDeployment } from '../../src/league/setup/deployment';
import type { ListedMission, Mission } from '../../src/league/setup/setup';
import { measurements, partsOf } from '../../src/league/text/mission-text';
import { withHistory, type Whole } from '../app/history';
import { List } from '../parts/notices';
import { Panel } from '../parts/panel';
import { DeploymentDrawing } from './deployment-drawing';
import './missions.css';

function MissionPage({ name, type, briefing }: Mission): JSX.Element | null {
  if (!briefing) return null;
  const deployment = briefing.drawing ? readDeployment(briefing.drawing) : null;
  const part = (heading: string, lines: readonly string[]): JSX.Element => (
    <div>
      <h4>{heading}</h4>
      <List lines={lines} />
    </div>
  );
  return (
    <div class="mission">
      <h3>
        {name} <small>{type}</small>
      </h3>
      {briefing.story && <p class="story">{briefing.story}</p>}
      {deployment && (
        <div class="plan">
          <DeploymentDrawing {...deployment} />
          {part('Measurements', measurements(deployment))}
        </div>
      )}
      {partsOf(briefing).map((it) => part(...it))}
      {briefing.credit && <p class="muted">{briefing.credit}</p>}
    </div>
  );
}

interface Props {
  readonly missions: readonly ListedMission[];
}

const Pages = withHistory(({ view, missions }: Props & Whole): JSX.Element => {
  const pages = useRef<HTMLDivElement>(null);
  // The mark stays, because on a phone `print` returns before the page has been laid out.
  function printThese(): void {
    for (const it of document.querySelectorAll('.missions'))
      it.classList.toggle('printing', it === pages.current);
    print();
  }
  return (
    <>
      <button onClick={printThese}>Print</button>
      <div class="missions" ref={pages}>
        {missions
          .flatMap(({ name, type }) => briefedMission(view.league.setup.missions, name, type) ?? [])
          .map(MissionPage)}
      </div>
    </>
  );
});

/** Briefings come with the season's history, so they are drawn only once this is unfolded. */
export function MissionPages({ title, missions }: Props & { title: string }): JSX.Element {
  return (
    <Panel title={title} lazy>
      <Pages missions={missions} />
    </Panel>
  );
}
