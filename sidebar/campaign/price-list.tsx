import type { JSX } from 'preact';
import { offersOf } from '../../src/league/setup/price-list';
import { useSession } from '../app/session';
import { OpenTab } from './open-tab';

export function PriceList(): JSX.Element {
  const { view, ask } = useSession();

  return (
    <>
      <p>
        Spiremasters pick from this list, and can still type other reasons. Change it on the
        Requisitions tab, then click Hive War → Apply changes.
      </p>
      <ul>
        {offersOf(view.league.setup).map(({ name, rp, rule }) => (
          <li key={name}>
            {name}: {rule === 'Banned' ? 'banned' : `${rp} RP`}
          </li>
        ))}
      </ul>
      <OpenTab tab="Requisitions" run={() => ask('openPriceList', {})} />
    </>
  );
}
