import type { JSX } from 'preact';
import { useSession } from '../app/session';
import { Panel } from '../parts/panel';
import { OpenTab } from './open-tab';

export function RulesTextPanel(): JSX.Element {
  const { view, ask } = useSession();

  return (
    <Panel title="Your rules text">
      <p>
        {view.league.setup.rulesText
          ? 'Your players read your own text on Start Here and under Crusade.'
          : "Your players read the book's Crusade notes and banned lists, which are for 9th edition, on Start Here and under Crusade."}{' '}
        Change, add or delete rows on the Rules tab, then click Hive War → Apply changes.
      </p>
      <OpenTab tab="Rules" run={() => ask('openRulesText', {})} />
    </Panel>
  );
}
