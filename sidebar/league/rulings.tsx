import type { JSX } from 'preact';
import { hasStarted } from '../../src/league/journal/league';
import { rulingsIn } from '../../src/league/text/entry-text';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import { Panel } from '../parts/panel';

const List = withHistory(({ view }: Whole): JSX.Element => {
  const rulings = rulingsIn(view.league);
  if (rulings.length === 0) return <p class="muted">There have been none.</p>;
  return (
    <ul class="plain">
      {rulings.map(({ cycle, text }, index) => (
        <li key={index}>
          Cycle {cycle}: {text}
        </li>
      ))}
    </ul>
  );
});

export function Rulings(): JSX.Element | null {
  const { view, whole } = useSession();
  if (!hasStarted(view.league)) return null;
  return (
    <Panel title="Rulings" open={!!whole && rulingsIn(whole.league).length > 0}>
      <List />
    </Panel>
  );
}
