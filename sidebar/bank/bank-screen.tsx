import type { JSX } from 'preact';
import { listed } from '../../src/input/text';
import { banOn, pickable } from '../../src/league/games/requisitions';
import { factionNames, hasStarted } from '../../src/league/journal/league';
import { isOwn } from '../../src/league/journal/receipts';
import { offersOf } from '../../src/league/setup/price-list';
import { debtText } from '../../src/league/text/ledger-text';
import { reservedRp } from '../../src/league/view/spending';
import type { PresentView } from '../../src/league/view/view';
import { factionNamed } from '../../src/rules/position';
import { useEdits } from '../app/form';
import { withHistory, type Whole } from '../app/history';
import { usePlace } from '../app/place';
import { type Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Cited } from '../parts/cited';
import { Input, Select } from '../parts/fields';
import { Warnings } from '../parts/notices';
import { Earned } from './earned';
import { Statement } from './statement';

/** E6 */
function Requisition({ faction }: { faction: string }): JSX.Element {
  const { view, ask } = useSession();
  const { league, secrets } = view;
  const form = useEdits(`requisition ${faction}`, { player: '', rp: '1', picked: '', words: '' });
  const { player, rp, picked, words } = form.values;
  const ended = league.cycle - 1;
  const offers = pickable(league.setup, ended - 1);
  const offer = offers.find((it) => it.reason === picked);
  const reason = [offer?.reason, words.trim()].filter(Boolean).join(', ');
  const ban = banOn(league.setup, { player, reason }, ended);
  const reserved = secrets?.faction === faction ? reservedRp(league, secrets) : 0;
  const free = factionNamed(league, faction).rp - reserved;
  const members = league.setup.players.filter((it) => it.faction === faction && !it.left);
  const price = Number(rp);
  const lacking = [
    player === '' && 'a player',
    !/^\d+$/.test(rp) && 'a whole number of RP',
    reason === '' && 'a reason',
  ].flatMap((it) => it || []);

  const pay = (): Promise<Answered<unknown>> =>
    ask('spend', { id: form.id(), faction, player, rp: price, reason });
  return (
    <section>
      <h2>
        Pay for a roster change <small>{free} RP free</small>
      </h2>
      {reserved > 0 && (
        <p class="muted">
          Your orders need {reserved} RP more, which is held back. Nobody else sees this.
        </p>
      )}
      <Select
        label="Player"
        none="Choose…"
        choices={members.map(({ name }) => name)}
        {...form.field('player')}
      />
      <Select
        label="Requisition"
        none="Pick one, or type a reason"
        choices={offers.map((it) => ({ value: it.reason, label: `${it.reason} (${it.rp} RP)` }))}
        value={picked}
        onChange={(to) =>
          form.set({ picked: to, rp: String(offers.find((it) => it.reason === to)?.rp ?? 1) })
        }
      />
      <div class="row">
        <Input label={offer ? 'Unit or note' : 'Reason'} {...form.field('words')} />
        <Input label="RP" type="number" {...form.field('rp')} />
      </div>
      {ban && (
        <p class="fault" role="status">
          <Cited text={ban.cause} />
        </p>
      )}
      <Action primary disabled={lacking.length > 0 || !!ban} run={pay} done={form.close}>
        Pay
      </Action>{' '}
      {lacking.length > 0 && <small>It needs {listed(lacking)}.</small>}
      {offersOf(league.setup).some(({ rule }) => rule === 'Removes a scar') && (
        <p class="muted">
          A scar from cycle {Math.max(1, ended)} can be removed once cycle {Math.max(1, ended) + 1}{' '}
          has ended.
        </p>
      )}
    </section>
  );
}

/** The League Master pays only for a faction that has no Spiremaster, and no seal of its own. */
function standsIn({ office, seals }: PresentView, faction: string): boolean {
  return (
    office !== null &&
    !office.spiremasters.some(([it]) => it === faction) &&
    !office.links.some(({ holder }) => holder.role === 'Spiremaster' && holder.name === faction) &&
    !seals.some((it) => it.faction === faction && it.orders && isOwn(it.orders))
  );
}

export const BankScreen = withHistory(({ view }: Whole): JSX.Element => {
  const { league, viewer } = view;
  const [chosen, choose] = usePlace('faction');
  const names = factionNames(league);
  const faction = names.find((it) => it === chosen) ?? viewer.faction ?? names[0] ?? '';
  const pays = viewer.faction === faction || standsIn(view, faction);
  const debts = league.debts.filter((it) => it.faction === faction);
  const lines = league.ledger.filter((line) => line.faction === faction).reverse();
  return (
    <div class="narrow">
      <Select
        label="Bank of"
        value={faction}
        choices={names}
        labelOf={(it) => `${it}: ${factionNamed(league, it).rp} RP`}
        onChange={choose}
      />
      {pays && hasStarted(league) && <Requisition key={faction} faction={faction} />}
      {pays && hasStarted(league) && league.phase !== 'over' && (
        <Earned key={`earned ${faction}`} faction={faction} />
      )}
      {lines.length === 0 && (
        <p class="muted">
          Nothing has been paid in yet.
          {!hasStarted(league) && ' The bank opens with the first reveal.'}
        </p>
      )}
      <Warnings lines={debts.map((it) => `${debtText(it)}.`)} />
      <Statement lines={lines} />
    </div>
  );
});
