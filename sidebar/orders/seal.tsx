import { sameOrders } from '../../src/league/text/sentences';
import { type Field } from '../app/form';
import { dayText, dueFor } from '../parts/due';
import type { JSX } from 'preact';
import { counted } from '../../src/input/text';
import { whyNoSealing } from '../../src/league/games/sealing';
import { positionOf, termsNow } from '../../src/league/journal/league';
import { isOwn, shortReceipt, type Receipt } from '../../src/league/journal/receipts';
import { receiptText, sealedText } from '../../src/league/text/seal-text';
import type { Secrets } from '../../src/league/view/view';
import { attacksLeft } from '../../src/rules/attacks';
import { checkOrders, openTurn } from '../../src/rules/turn';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';
import { Notice, Warnings } from '../parts/notices';
import { type DraftProps } from './draft';
import { OpenSeals } from './seal-word';

/** It stays in sight at the foot of the screen, so that nobody walks away from an unsealed draft. */
export function SealBar({
  draft,
  secrets,
  word,
}: DraftProps & { word: Field }): JSX.Element | null {
  const { view, ask } = useSession();
  const { orders: receipt, lookAgain } =
    view.seals.find((it) => it.faction === secrets.faction) ?? {};
  const unused = attacksLeft(draft.turn);
  const over = receipt?.receipt ?? '';
  const illegal = draft.refused.length > 0;
  const deadline = termsNow(view.league)?.deadline;
  const closed = whyNoSealing(view.league, secrets.faction, view.now, view.zone, lookAgain);
  if (secrets.unopened.orders && draft.orders.length === 0) return null;
  if (draft.orders.length === 0 && !receipt && secrets.typed.length > 0) {
    return (
      <div class="foot">
        <Notice tone="loud">
          <b>NOT SEALED.</b> Your faction's tab has {counted(secrets.typed.length, 'order')}. Take
          them over here, or tick Seal there.
        </Notice>
      </div>
    );
  }
  if (draft.sealed && receipt && !illegal && word.value === '') {
    return (
      <div class="foot">
        <Notice tone="good">
          <b>Sealed {dayText(sealedText(receipt))}.</b> Receipt{' '}
          <code title={receipt.receipt}>{shortReceipt(receipt.receipt)}</code>.
          {unused > 0 && ` ${counted(unused, 'attack')} unused.`}
          {!closed &&
            ` You can change them until ${deadline ? dueFor(deadline, view.zone) : 'the reveal'}.`}
        </Notice>
      </div>
    );
  }
  return (
    <div class="foot seal-bar">
      <Notice tone="loud">
        <b>
          {draft.sealed && !illegal ? 'The word is not set until you seal again.' : 'NOT SEALED.'}
        </b>{' '}
        {illegal
          ? 'Remove what is marked, then seal.'
          : receipt && 'The orders sealed earlier still stand.'}
        {unused > 0 && ` ${counted(unused, 'attack')} still to give.`}
      </Notice>
      <div class="row wrap">
        <Asking
          primary
          question={
            secrets.unopened.orders &&
            `You have not seen what is sealed. Replace all of it with ${counted(draft.orders.length, 'order')}?`
          }
          yes="Replace it"
          disabled={!!closed || illegal || draft.orders.length === 0}
          run={() => ask('sealOrders', { orders: draft.orders, word: word.value, over })}
          done={() => (draft.set(null), word.onChange(''))}
        >
          Seal orders
        </Asking>
        {receipt && !draft.sealed && (
          <button onClick={() => draft.set(null)}>Back to sealed</button>
        )}
      </div>
    </div>
  );
}

/** Everyone is told of a change. Only here does it show whether that has made an order illegal. */
export function LookAgain(): JSX.Element | null {
  const { view, ask } = useSession();
  const { league, secrets, seals } = view;
  if (!secrets) return null;
  const told = seals.find(({ faction }) => faction === secrets.faction)?.lookAgain;
  const turn = openTurn(positionOf(league), secrets.faction);
  const spoilt = checkOrders(turn, secrets.orders ?? []).refused.length > 0;
  if (!told && !spoilt) return null;
  return (
    <Notice tone={spoilt ? 'loud' : 'warn'}>
      <p>
        <b>{spoilt ? 'Your sealed orders are no longer legal.' : 'Look again.'}</b> {told}{' '}
        {spoilt ? 'Change them under Orders.' : secrets.orders && 'Yours are still legal.'}
      </p>
      {told && (
        <Action run={() => ask('lookAgain', { told: told.slice(0, 1000) })}>
          Keep them as they are
        </Action>
      )}
    </Notice>
  );
}

export function OtherDoors({ draft, secrets }: DraftProps): JSX.Element {
  const { ask } = useSession();
  const { typed, orders } = secrets;
  return (
    <>
      {typed.length > 0 && (
        <Notice tone="warn">
          <p>
            Your faction's tab has {counted(typed.length, 'order')} for this cycle, which everyone
            can read. Sealing orders here takes them off the tab.
          </p>
          {!sameOrders(typed, draft.orders) && (
            <button onClick={() => draft.set(typed)}>Take them over</button>
          )}
        </Notice>
      )}
      {(orders ?? secrets.unopened.orders) && (
        <Asking
          question={`Withdraw them? Until you seal again, your faction has no orders. ${orders ? 'They stay here as a draft.' : 'You have not seen them, so they leave no draft.'}`}
          yes="Withdraw them"
          run={() => (draft.keepUnsealed(), ask('withdrawOrders', {}))}
        >
          Withdraw sealed orders
        </Asking>
      )}
    </>
  );
}

export const isMeddledWith = (seal: Receipt): boolean =>
  !!(seal.opened || seal.wrongWords) || !isOwn(seal);

/** What was sealed somewhere else, and all that has been done to a seal by anyone else. */
export function SealNotices({ secrets }: { secrets: Secrets }): JSX.Element {
  const [{ view }, { faction, unopened }] = [useSession(), secrets];
  const seals = view.seals.find((it) => it.faction === faction);
  const lines = (['orders', 'tacOps'] as const).map((part) => {
    const [seal, name] = [seals?.[part], part === 'orders' ? 'Orders' : 'TacOps'];
    return (
      seal && (unopened[part] || isMeddledWith(seal)) && `${name}: ${dayText(receiptText(seal))}`
    );
  });
  return (
    <>
      <Warnings lines={lines} />
      {(unopened.orders || unopened.tacOps) && <OpenSeals secrets={secrets} />}
    </>
  );
}
