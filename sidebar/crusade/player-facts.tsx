import type { JSX } from 'preact';
import { forfeitsText, playerRecords } from '../../src/league/journal/records';
import { rosterUpdates } from '../../src/league/view/roster-updates';
import { withHistory, type Whole } from '../app/history';
import { Unbroken } from '../parts/cited';
import { FactionChip } from '../parts/faction-chip';

/** A player's record, and what they should enter in Administratum. */
export const PlayerFacts = withHistory(
  ({ view, name }: { name: string } & Whole): JSX.Element | null => {
    const { league } = view;
    const record = playerRecords(league).find((it) => it.name === name);
    if (!record) return null;
    const updates = rosterUpdates(league).get(name);
    return (
      <div class="card">
        <h3>
          {name} <FactionChip name={record.faction} />
        </h3>
        <dl>
          {record.army && <dt>Army</dt>}
          {record.army && <dd>{record.army}</dd>}
          <dt>Supply Limit</dt>
          <dd>{record.supplyLimit} points</dd>
          <dt>Record</dt>
          <dd>
            {record.wins} won, {record.draws} drawn, {record.losses} lost{forfeitsText(record)}
          </dd>
          <dt>RP earned</dt>
          <dd>{record.rpEarned}</dd>
          {updates && <dt>To update</dt>}
          {updates && (
            <dd>
              <Unbroken text={updates.join(' ')} />
            </dd>
          )}
        </dl>
      </div>
    );
  },
);
