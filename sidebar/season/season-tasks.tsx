import type { JSX } from 'preact';
import type { SeasonTask } from '../../src/addon/doors/pages';
import type { PageProps } from '../app/start';
import { Panel } from '../parts/panel';
import { ExportSeason } from './export-season';
import { ImportSeason } from './import-season';
import { NewSeason } from './new-season';

const TASKS: Readonly<Record<SeasonTask, () => JSX.Element>> = {
  'Export season': ExportSeason,
  'Import season': ImportSeason,
  'New season': NewSeason,
};

/** The dialog that the menu opens. */
export function SeasonPage({ boot: { task = 'Export season' } }: PageProps): JSX.Element {
  const Body = TASKS[task];
  return (
    <div class="narrow">
      <h2>{task}</h2>
      <Body />
    </div>
  );
}

export function SeasonPanels(): JSX.Element {
  return (
    <section>
      <h2>The season</h2>
      {Object.entries(TASKS).map(([title, Body]) => (
        <Panel key={title} title={title}>
          <Body />
        </Panel>
      ))}
    </section>
  );
}
