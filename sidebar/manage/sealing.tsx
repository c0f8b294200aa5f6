import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownOrders, whyNoSealing } from '../../src/league/games/sealing';
import { factionNames, hasStarted } from '../../src/league/journal/league';
import { isOwn, shortReceipt } from '../../src/league/journal/receipts';
import type { SealStatus } from '../../src/league/view/view';
import { tacOpsOffered } from '../../src/rules/objectives';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';
import { Input, Select } from '../parts/fields';
import { Notice } from '../parts/notices';
import { StepButton } from './step-button';
import { dayText } from '../parts/due';

const needsBot = ({ orders, lookAgain }: Partial<SealStatus>): boolean =>
  !orders || (orders.by === 'bot' && !!lookAgain);

/** A6 */
function CallBot(props: { faction: string; done?(receipt: string): void }): JSX.Element {
  const [{ ask }, { faction, done }] = [useSession(), props];
  return (
    <Asking
      question={`A bot keeps any legal attacks on the tab of ${faction}, gives the rest, and seals them. You are not shown them. Until the deadline, its Spiremaster can replace them.`}
      yes="Call the bot"
      run={() => ask('sealByBot', { faction })}
      done={done}
    >
      Have a bot seal for {faction}
    </Asking>
  );
}

/** For the League Master's link, which can seal in no other way. */
export function Bots(): JSX.Element {
  const { league, seals } = useSession().view;
  const missing = seals.filter((it) => needsBot(it) && !whyNoSealing(league, it.faction));
  return (
    <div class="row wrap">
      {missing.map(({ faction }) => (
        <CallBot key={faction} faction={faction} />
      ))}
    </div>
  );
}

/** Orders or a TacOps that a Spiremaster has sent by message. */
export function SealForFaction(): JSX.Element {
  const { view, ask } = useSession();
  const [first = ''] = factionNames(view.league);
  const form = useEdits('sealing', { faction: first, message: '', chosen: '' });
  const { faction, message, chosen } = form.values;
  const [made, show] = useState('');
  const { orders, tacOps, lookAgain } = view.seals.find((it) => it.faction === faction) ?? {};
  const replaces = { orders: !!orders && isOwn(orders), tacOps: !!tacOps && isOwn(tacOps) };
  const offered = tacOpsOffered(view.league.setup);
  const choice = offered.find((it) => it === chosen);

  function done(receipt: string): void {
    show(`Sealed for ${faction}. Send its Spiremaster the receipt: ${shortReceipt(receipt)}`);
    form.set({ message: '', chosen: '' });
  }

  return (
    <>
      <Select label="Faction" choices={factionNames(view.league)} {...form.field('faction')} />
      {view.league.phase === 'orders' && (
        <>
          <Input
            label="Its orders, one a line"
            type="lines"
            placeholder={'Attack from Cave to Mines\nFOB at Cave'}
            {...form.field('message')}
          />
          <Asking
            question={!!orders && 'These orders are not added to its seal. Replace all of it?'}
            yes="Replace it"
            disabled={message.trim() === ''}
            run={() => ask('sealForFaction', { faction, message, over: orders?.receipt })}
            done={done}
          >
            {replaces.orders ? 'Replace the orders that it sealed' : 'Seal these orders'}
          </Asking>
          {needsBot({ orders, lookAgain }) && <CallBot faction={faction} done={done} />}
        </>
      )}
      {offered.length > 0 && !(tacOps && hasStarted(view.league)) && (
        <>
          <Select
            label="Its hidden TacOps"
            none="Choose…"
            choices={offered}
            {...form.field('chosen')}
          />
          {choice && (
            <Action
              run={() => ask('sealTacOps', { faction, tacOps: choice, replace: replaces.tacOps })}
              done={done}
            >
              {replaces.tacOps ? 'Replace the TacOps that it sealed' : 'Seal this TacOps'}
            </Action>
          )}
        </>
      )}
      {made && <Notice tone="good">{dayText(made)}</Notice>}
    </>
  );
}

/** After an undone reveal, the orders that it showed stand until they are reopened. */
export function Reopening(): JSX.Element {
  const { league } = useSession().view;
  const fixed = factionNames(league).filter(
    (it) => league.phase === 'orders' && shownOrders(league, it)?.fixed,
  );
  return (
    <>
      {fixed.map((faction) => (
        <StepButton key={faction} step={{ kind: 'reopen', faction }}>
          Reopen the orders of {faction}
        </StepButton>
      ))}
    </>
  );
}
