import type { JSX } from 'preact';
import type { Cycle } from '../../src/league/journal/league';
import { shortReceipt } from '../../src/league/journal/receipts';
import { receiptHolds } from '../../src/league/stories/story';
import { orderText } from '../../src/league/text/sentences';
import { FactionChip } from '../parts/faction-chip';
import { Lines } from '../parts/notices';
import { Panel } from '../parts/panel';
import { dayText } from '../parts/due';

/** The hashes are worked out here, in the reader's own browser. */
export function Receipts({ cycle }: { cycle: Cycle }): JSX.Element {
  return (
    <Panel title="Orders and receipts">
      {cycle.submissions.map((submission) => {
        const { faction, proof, dropped } = submission;
        const holds = receiptHolds(cycle, submission);
        const own = cycle.orders.filter((it) => it.faction === faction);
        const texts = (atDawn: boolean): string[] =>
          own.filter((it) => (it.action === 'At Dawn') === atDawn).map(orderText);
        return (
          <section key={faction} aria-label={`Orders of ${faction}`}>
            <FactionChip name={faction} />
            <p>{texts(false).join('; ') || 'No orders'}.</p>
            <Lines class="muted" lines={dropped.map((it) => `Dropped: ${it}`)} />
            <p class={holds === false ? 'fault' : 'muted'}>
              {!proof && 'Not sealed, so there is no receipt.'}
              {proof &&
                `${holds ? '✓ These are' : '✗ These are NOT'} the orders sealed ${dayText(proof.sealedAt)}, receipt ${shortReceipt(proof.receipt)}.`}
            </p>
            <Lines lines={texts(true).map((it) => `Declared after the reveal: ${it}.`)} />
          </section>
        );
      })}
    </Panel>
  );
}
