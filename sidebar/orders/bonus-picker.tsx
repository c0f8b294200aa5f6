import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyNoBonus } from '../../src/league/text/drafting';
import { bonusActionText } from '../../src/league/text/house-text';
import { bonusActionsIn, priceOf, targetKind } from '../../src/rules/bonus-actions';
import { options } from '../../src/rules/turn';
import { Cited } from '../parts/cited';
import { Select } from '../parts/fields';
import { List } from '../parts/notices';
import type { OrdersDraft } from './draft';

export function BonusPicker({ draft }: { draft: OrdersDraft }): JSX.Element {
  const { turn } = draft;
  const [wanted, want] = useState({ action: '', target: '' });
  const offered = bonusActionsIn(turn.position).filter((it) => it !== 'At Dawn');
  const open = offered.filter((it) => whyNoBonus(turn, it) === null);
  const closed = offered.filter((it) => !open.includes(it));
  const action = open.find((it) => it === wanted.action);
  const legal = action ? options(turn, action) : [];
  const order = legal.find(({ target }) => target === wanted.target) ?? legal[0];
  const priced = (it: string): string => `${it}: ${priceOf(turn, it)} RP`;
  const whyNot = (it: string): JSX.Element => <Cited text={whyNoBonus(turn, it) ?? ''} />;

  function add(): void {
    if (order) draft.set([...draft.orders, order]);
    want({ action: '', target: '' });
  }

  return (
    <>
      {open.length > 0 && (
        <Select
          label="Bonus action"
          none="Choose…"
          value={action ?? ''}
          choices={open.map((it) => ({ value: it, label: priced(it) }))}
          onChange={(it) => want({ ...wanted, action: it })}
        />
      )}
      {action && order && (
        <>
          <p class="muted">
            {bonusActionText(turn.position, action)} It leaves{' '}
            {turn.faction.rp - priceOf(turn, action)} RP.
          </p>
          <div class="row">
            {order.target !== '' && (
              <Select
                label={targetKind(action) === 'player' ? 'For' : 'At'}
                value={order.target}
                choices={legal.map(({ target }) => target)}
                onChange={(target) => want({ action, target })}
              />
            )}
            <button aria-label="Add bonus action" onClick={add}>
              Add
            </button>
          </div>
        </>
      )}
      {closed.length > 0 && (
        <details>
          <summary>Not possible now: {closed.length}</summary>
          <List class="plain" lines={closed.map((it) => [`${priced(it)}.`, whyNot(it)])} />
        </details>
      )}
    </>
  );
}
