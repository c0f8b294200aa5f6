import type { JSX } from 'preact';
import { citedRefusal, outlookOf } from '../../src/league/text/drafting';
import { orderText } from '../../src/league/text/sentences';
import { Cited } from '../parts/cited';
import { Cross } from '../parts/fields';
import type { OrdersDraft } from './draft';

/** The draft's attacks, or its bonus actions, each with what it would do or why it is illegal. */
export function OrderList(props: { draft: OrdersDraft; attacks: boolean }): JSX.Element {
  const { draft, attacks } = props;
  const { turn, refused, orders } = draft;
  const legal = orders.filter((order) => !refused.some((it) => it.order === order));
  return (
    <ul class="orders">
      {orders.map((order, index) => {
        if ((order.action === 'Attack') !== attacks) return null;
        const refusal = refused.find((it) => it.order === order)?.refusal;
        const price = turn.played[legal.indexOf(order)]?.price;
        return (
          <li key={index}>
            <div>
              <b>{attacks ? `${order.from} → ${order.target}` : orderText(order)}</b>
              {refusal ? (
                <p class="fault">
                  Illegal: <Cited text={citedRefusal(turn.faction.name, order, refusal)} />
                </p>
              ) : (
                <p class="muted">{attacks ? outlookOf(turn, order) : `${price} RP`}</p>
              )}
            </div>
            <Cross
              label={`Remove ${orderText(order)}`}
              onClick={() => draft.set(orders.filter((_, at) => at !== index))}
            />
          </li>
        );
      })}
    </ul>
  );
}
