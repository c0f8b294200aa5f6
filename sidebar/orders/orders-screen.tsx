import type { JSX } from 'preact';
import { areOrdersOpen, NOT_OPEN_YET, whyNoSealing } from '../../src/league/games/sealing';
import { isLate } from '../../src/league/journal/deadline';
import { cycleInPlay, termsNow } from '../../src/league/journal/league';
import { orderText } from '../../src/league/text/sentences';
import { type PresentView, type Secrets } from '../../src/league/view/view';
import { attacksDue, attacksLeft, attacksMade } from '../../src/rules/attacks';
import { switchedOff } from '../../src/rules/house';
import { factionNamed } from '../../src/rules/position';
import { useSession } from '../app/session';
import { RostersBehind } from '../crusade/own-details';
import { dayText, dueFor } from '../parts/due';
import { List, Notice, Warnings } from '../parts/notices';
import { DiscordReminders } from '../share/discord-id';
import { WarRoom } from '../war-room/war-room';
import { AtDawn } from './at-dawn';
import { AttackLists, AttackMap } from './attack-picker';
import { BonusPicker } from './bonus-picker';
import { useDraft } from './draft';
import { OrderList } from './order-list';
import { isMeddledWith, OtherDoors, SealBar, SealNotices } from './seal';
import { ChooseWord, useWord } from './seal-word';
import { HiddenTacOps } from './tacops';
import { TalkOver } from './talk-over';

/** A TacOps that was merely sealed elsewhere is no reason to push the map out of sight. */
function isPressing({ seals }: PresentView, { faction, unopened }: Secrets): boolean {
  const { orders, tacOps } = seals.find((it) => it.faction === faction) ?? {};
  return unopened.orders || [orders, tacOps].some((it) => it && isMeddledWith(it));
}

function Drafting({ secrets }: { secrets: Secrets }): JSX.Element {
  const { view } = useSession();
  const { league, now, zone } = view;
  const [draft, word] = [useDraft(secrets), useWord()];
  const { turn } = draft;
  const deadline = termsNow(league)?.deadline;
  const bank = factionNamed(league, secrets.faction).rp;
  return (
    <div class="split">
      <AttackMap draft={draft} />
      <div>
        {deadline && !isLate(league, now) && (
          <p class="muted">Orders are due by {dueFor(deadline, zone)}.</p>
        )}
        <section>
          <h2>
            Attacks{' '}
            <small>
              {attacksLeft(turn)} of {attacksDue(turn)} left
            </small>
          </h2>
          <OrderList draft={draft} attacks />
          <AttackLists draft={draft} />
          {attacksMade(turn) > 0 && (
            <p class="muted">A counter-attack or a new structure can change who has Advantage.</p>
          )}
        </section>
        <section>
          <h2>
            Bonus actions{' '}
            <small>
              Bank {bank === turn.faction.rp ? bank : `${bank} → ${turn.faction.rp}`} RP
            </small>
          </h2>
          <OrderList draft={draft} attacks={false} />
          <BonusPicker draft={draft} />
        </section>
        <ChooseWord word={word} />
        <TalkOver key={draft.orders.map(orderText).join()} draft={draft} />
        <RostersBehind />
        <OtherDoors draft={draft} secrets={secrets} />
        <WarRoom draft={draft} secrets={secrets} />
        <HiddenTacOps secrets={secrets} word={word.value} />
        {!isPressing(view, secrets) && <SealNotices secrets={secrets} />}
        <DiscordReminders holder={{ role: 'Spiremaster', name: secrets.faction }} />
      </div>
      <SealBar draft={draft} secrets={secrets} word={word} />
    </div>
  );
}

export function OrdersScreen(): JSX.Element | null {
  const { view } = useSession();
  const { league, secrets, seals, now, zone, draft } = view;
  if (!secrets) return null;
  if (league.phase === 'orders') {
    const { lookAgain } = seals.find(({ faction }) => faction === secrets.faction) ?? {};
    const closed = whyNoSealing(league, secrets.faction, now, zone, lookAgain);
    return (
      <>
        {closed && (
          <Notice tone="warn">
            <b>Orders are closed.</b> {dayText(closed)}
          </Notice>
        )}
        <Warnings lines={areOrdersOpen(league, draft) ? [] : [NOT_OPEN_YET]} />
        {isPressing(view, secrets) && <SealNotices secrets={secrets} />}
        <Drafting secrets={secrets} />
      </>
    );
  }
  const cycle = cycleInPlay(league);
  const played = cycle?.orders.filter(({ faction }) => faction === secrets.faction) ?? [];
  return (
    <div class="narrow">
      {cycle && (
        <section>
          <h2>Your revealed orders</h2>
          {played.length === 0 && <p class="muted">You gave none this cycle.</p>}
          <List class="plain" lines={played.map(orderText)} />
        </section>
      )}
      <SealNotices secrets={secrets} />
      {league.phase === 'matches' && !switchedOff(league.setup, 'At Dawn', league.cycle) && (
        <AtDawn faction={secrets.faction} />
      )}
      <HiddenTacOps secrets={secrets} />
      <DiscordReminders holder={{ role: 'Spiremaster', name: secrets.faction }} />
    </div>
  );
}
