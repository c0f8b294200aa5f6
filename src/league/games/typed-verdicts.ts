import { factionNamed } from '../../rules/position';
import { requisitionText } from '../text/entry-text';
import type { League } from '../journal/league';
import type { Desk, TypedRow } from './desk';
import { whyLookAgain } from './look-again';
import { banOn } from './requisitions';
import { checkTypedTacOps, FIXED_TEXT, isLateFor, shownOrders } from './sealing';
import {
  checkTypedAtDawn,
  checkTypedOrders,
  paidRows,
  paymentsOf,
  undonePayments,
} from './typed-rows';
import { playedRows, typedSet } from './typed-set';

const REPLACES = 'Not used yet: tick Seal, and the rows here replace the sealed';

/** The words beside each row of a faction's tab. That something is sealed is public; what it is, is not used. */
export function typedVerdicts(league: League, faction: string, desk: Desk): Map<TypedRow, string> {
  const rows = desk.typed(faction);
  const tacOps = checkTypedTacOps(league, desk, faction);
  const { refused } =
    league.phase === 'orders'
      ? checkTypedOrders(league, faction, rows)
      : checkTypedAtDawn(league, faction, rows, []);
  const paid = paidRows(paymentsOf(league, faction), rows);
  const banked = paidRows(
    league.cycles.flatMap(({ earned }) => earned).filter((it) => it.faction === faction),
    rows,
    'earning',
  );
  const standing = paidRows(
    undonePayments(league, league.cycle, faction),
    rows.filter((it) => !paid.has(it)),
  );
  const [played, set] = [playedRows(league, faction, rows), typedSet(league, faction, desk)];
  const bank = factionNamed(league, faction).rp;
  let owed = 0;

  function verdict(row: TypedRow): string {
    const cycle = row.cycle ?? league.cycle;
    const faults = (refused.get(row) ?? tacOps.refused.get(row) ?? row.problems)
      .map(({ cause }) => cause)
      .join(' ');
    const payment = paid.get(row);
    const again = `To pay for it now, type ${league.cycle} as its Cycle.`;
    if (payment)
      return row.requisition && requisitionText(payment) === requisitionText(row.requisition)
        ? `✓ Paid: ${payment.rp} RP`
        : `What was paid is: ${requisitionText(payment)}. If this is something else, it is not paid. ${again}`;
    if (row.kind === 'Requisition') {
      if (faults) return `✗ ${faults}`;
      if (cycle < league.cycle) return `✗ Not paid, and cycle ${cycle} has closed. ${again}`;
      // E7: what an undone close had paid is paid again, ban or no ban.
      const ban =
        row.requisition && !standing.has(row) && banOn(league.setup, row.requisition, cycle);
      if (ban) return `✗ ${ban.cause}`;
      owed += row.requisition?.rp ?? 0;
      return owed <= bank
        ? `✓ Due when cycle ${cycle} closes: ${row.requisition?.rp} RP`
        : `Due when cycle ${cycle} closes, if the bank has ${owed} RP by then. It has ${bank}. Otherwise it is dropped.`;
    }
    if (row.kind === 'Earned') {
      if (banked.has(row)) return `✓ Banked: ${banked.get(row)?.rp} RP`;
      if (faults) return `✗ ${faults}`;
      return cycle < league.cycle
        ? `✗ Not banked, and cycle ${cycle} has closed. To bank it now, type ${league.cycle} as its Cycle.`
        : `✓ Comes in when cycle ${cycle} closes: ${row.earning?.rp} RP`;
    }
    if (row.kind === 'TacOps')
      return faults ? `✗ ${faults}` : desk.tacOps(faction) ? `${REPLACES} TacOps` : '✓ Legal';
    if (played.has(row)) return '✓ Played';
    if (set.strays.includes(row) && (cycle < league.cycle || set.rows.length > 0))
      return `✗ This row says cycle ${cycle}, so it is not sealed, and anyone can read it. If it is for this cycle, type ${league.cycle}.${cycle < league.cycle ? ' Otherwise delete it.' : ''}`;
    const open = row.kind === 'order' ? ['orders'] : ['orders', 'matches'];
    const past = cycle < league.cycle || (cycle === league.cycle && !open.includes(league.phase));
    if (past && row.cycle !== null) return 'Not played';
    if (row.kind === 'order' && cycle === league.cycle && shownOrders(league, faction)?.fixed)
      return FIXED_TEXT;
    if (faults) return `✗ ${faults}`;
    if (cycle > league.cycle)
      return `Waits for cycle ${cycle}. Until that opens it cannot be sealed, and everyone can read it.`;
    if (row.kind === 'order') {
      const late =
        !!desk.live &&
        isLateFor(league, faction, desk.live.now) &&
        !whyLookAgain(league, faction, desk.sealedOrders(faction));
      if (set.overSeal && late) return 'Not used: the sealed orders count';
      if (set.overSeal && set.lacks > 0) return 'Not used: type the whole set to replace the seal';
      if (late) return 'Late: it counts only if the League Master allows it';
      return desk.sealedOrders(faction) ? `${REPLACES} orders` : '✓ Legal';
    }
    return league.phase === 'orders'
      ? 'Waits for the reveal'
      : '✓ Legal: it is paid and on Results within 15 minutes';
  }

  return new Map(rows.map((row) => [row, verdict(row)]));
}
