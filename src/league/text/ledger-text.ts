import { targetKind } from '../../rules/bonus-actions';
import type { League, LedgerCause, LedgerLine } from '../journal/league';
import { incomeText, orderText } from './sentences';

function causeText(cause: LedgerCause): { player: string; reason: string } {
  if ('ruling' in cause) return { player: '', reason: `Ruling: ${cause.ruling}` };
  if ('correction' in cause) return { player: '', reason: `Correction: ${cause.correction}` };
  if ('order' in cause) {
    const { order } = cause;
    return {
      player: targetKind(order.action) === 'player' ? order.target : '',
      reason: orderText(order),
    };
  }
  if ('income' in cause) {
    const { income } = cause;
    return { player: income.cause === 'games' ? income.player : '', reason: incomeText(income) };
  }
  if ('earned' in cause)
    return { player: cause.earned.player, reason: `Earned: ${cause.earned.reason}` };
  if ('requisition' in cause) {
    const { player, reason } = cause.requisition;
    return { player, reason: `Requisition: ${reason || 'no reason given'}` };
  }
  return {
    player: '',
    reason: cause.start === 'bank' ? 'Starting bank' : 'Starting bonus: Stockpile',
  };
}

/** E7 */
export function debtText({ faction, rp }: League['debts'][number]): string {
  return `${faction} owes ${rp} RP, which come out of its next income`;
}

/** Whom a line of the Ledger concerns, if anyone, and why the bank changed. */
export function ledgerText({ cause, owed }: LedgerLine): { player: string; reason: string } {
  const { player, reason } = causeText(cause);
  return { player, reason: owed > 0 ? `${reason} (${owed} RP are owed)` : reason };
}
