import type { JSX } from 'preact';
import { hasStarted } from '../../src/league/journal/league';
import { rulingsIn } from '../../src/league/text/entry-text';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import { List } from '../parts/notices';
import { Panel } from '../parts/panel';

const Listed = withHistory(({ view }: Whole): JSX.Element => {
  const rulings = rulingsIn(view.league);
  if (rulings.length === 0) return <p class="muted">There have been none.</p>;
  return <List class="plain" lines={rulings.map(({ cycle, text }) => `Cycle ${cycle}: ${text}`)} />;
});

export function Rulings(): JSX.Element | null {
  const { view, whole } = useSession();
  if (!hasStarted(view.league)) return null;
  return (
    <Panel title="Rulings" open={!!whole && rulingsIn(whole.league).length > 0}>
      <Listed />
    </Panel>
  );
}
