import type { JSX } from 'preact';
import { shortReceipt } from '../../src/league/journal/receipts';
import { presentMoment } from '../../src/league/stories/moments';
import { progressOf } from '../../src/league/view/progress';
import { mapStateOf } from '../../src/tacmap/map-state';
import { useSession } from '../app/session';
import { dayText, nowText } from '../parts/due';
import { FactionChip } from '../parts/faction-chip';
import { Notice } from '../parts/notices';
import { OpenLarge } from '../parts/open-large';
import { Panel } from '../parts/panel';
import { Poster } from '../parts/poster';
import { TacMap } from '../parts/tacmap';
import { Guide, GUIDE_TITLE } from '../site/guide';
import { Rulings } from './rulings';
import { Schedule } from './schedule';
import { Standings } from './standings';
import { FactionLore } from '../site/race';
import { Tale } from '../stories/tale';

export function LeagueScreen(): JSX.Element {
  const { view } = useSession();
  const { league, viewer, seals } = view;
  const progress = progressOf(view);
  return (
    <div class="split">
      <section aria-label="Map">
        <TacMap state={mapStateOf(league)} />
        <div class="row wrap">
          <OpenLarge />
          <Poster
            key={JSON.stringify(league.factions)}
            state={mapStateOf(league)}
            caption={presentMoment(league).title}
          />
        </div>
      </section>
      <div>
        <Notice>
          <b>{nowText(view)}</b>{' '}
          {viewer.master
            ? progress.master
            : viewer.faction
              ? progress.spiremaster
              : progress.player}
        </Notice>
        {viewer.faction === null && (
          <p class="muted">
            You lead no faction, so you give no orders here. If you should,{' '}
            {viewer.master ? 'give' : 'ask the League Master to give'} your Google address under
            Hive War → People and picks.
          </p>
        )}
        {view.voice?.dispatch && (
          <Panel title="The latest dispatch">
            <Tale story={view.voice.dispatch} />
          </Panel>
        )}
        <section>
          <h2>Standings</h2>
          <Standings />
          <FactionLore />
        </section>
        {league.phase === 'orders' && (
          <section>
            <h2>Sealed orders</h2>
            <ul class="plain">
              {seals.map(({ faction, orders }) => (
                <li key={faction}>
                  <FactionChip name={faction} /> {orders ? dayText(orders.sealedAt) : 'Not sealed'}
                </li>
              ))}
            </ul>
            {seals.some(({ orders }) => orders) && (
              <Panel title="Their receipts">
                {seals.map(
                  ({ faction, orders }) =>
                    orders && (
                      <p key={faction}>
                        {faction}: <code>{shortReceipt(orders.receipt)}</code>
                      </p>
                    ),
                )}
              </Panel>
            )}
          </section>
        )}
        <Rulings />
        <Panel title="Schedule">
          <Schedule schedule={league.setup.schedule} current={league.cycle} />
        </Panel>
        <Panel title={GUIDE_TITLE}>
          <Guide />
        </Panel>
      </div>
    </div>
  );
}
