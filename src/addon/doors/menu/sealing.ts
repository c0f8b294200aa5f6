import { describeProblem, type Problem } from '../../../input/problem';
import { fold } from '../../../input/text';
import { readMessage } from '../../../league/games/message';
import { whyNoTacOps } from '../../../league/games/sealing';
import { factionLookup, factionNames } from '../../../league/journal/league';
import { shortReceipt } from '../../../league/journal/receipts';
import { tacOpsNames } from '../../../league/setup/vocabulary';
import { tacOpsText } from '../../../league/text/tacops-text';
import type { TacOps } from '../../../rules/objectives';
import { viewerIn } from '../../access/caller';
import { ORDER_CALLS } from '../../features/orders/calls';
import { Refused } from '../../../input/refused';
import type { Click } from './click';
import { agreed, ask, pick, tell, toast } from './dialogs';

/** Gives the receipt, or null if the League Master thinks better of replacing the faction's own seal. */
function sealing(seal: (replace: boolean) => string): string | null {
  try {
    return seal(false);
  } catch (error) {
    if (!(error instanceof Refused && error.is('sealed already'))) throw error;
    return agreed('Replace its seal?', error.message) ? seal(true) : null;
  }
}

/** A Spiremaster is asked for their own; the League Master, for any that was sent by message. */
export function chooseTacOps({ read, call, caller }: Click): void {
  const { league, desk } = read();
  const { master, faction: own } = viewerIn(league, caller);
  const factions = factionNames(league).filter(
    (it) => (master || it === own) && !whyNoTacOps(league, desk, it),
  );
  if (factions.length === 0)
    throw new Refused('The TacOps is chosen, and the first reveal made that final.');
  const offered = tacOpsNames(league.setup);
  if (offered.all.length === 0) throw new Refused('This league plays without hidden TacOps.');
  const list = offered.all.map((it) => `${it}: ${tacOpsText(league.setup, it)}`).join('\n');
  for (const faction of factions) {
    const question = `Type the hidden TacOps of ${faction}, or nothing to leave it as it is.\n\n${list}`;
    const tacOps = ask<TacOps | null>(faction, question, (text) => {
      const value = text === '' ? null : offered.find(text);
      return value === undefined ? offered.unknown(text, 'a TacOps') : { value };
    });
    if (tacOps === undefined) return;
    const receipt =
      tacOps &&
      sealing((replace) => call(ORDER_CALLS.sealTacOps, { faction, tacOps, replace }).value);
    if (receipt) toast(`The TacOps of ${faction} is sealed. Receipt ${shortReceipt(receipt)}.`);
  }
}

export function sealForFaction({ read, call }: Click): void {
  const { league } = read();
  const title = 'Seal orders for a faction';
  const faction = pick(
    title,
    'Whose orders do you want to seal?',
    factionLookup(league),
    'a faction',
  );
  const question =
    'Paste its orders, with a semicolon between them, like this:\nAttack from Cave to Mines; Coast to Water Plant x2; FOB at Cave\n\nIf it has sent none, type bot. A bot then seals its attacks, and you are not shown them.';
  const message =
    faction &&
    ask(faction, question, (text) => {
      const problems: Problem[] = [];
      if (fold(text) !== 'bot') readMessage(text, league, problems);
      return problems.length > 0 ? problems.map(describeProblem).join('\n') : { value: text };
    });
  if (!faction || !message) return;
  const receipt =
    fold(message) === 'bot'
      ? call(ORDER_CALLS.sealByBot, { faction }).value
      : sealing((replace) => call(ORDER_CALLS.sealForFaction, { faction, message, replace }).value);
  if (receipt)
    tell(
      `The orders of ${faction} are sealed`,
      `Send its Spiremaster the receipt: ${shortReceipt(receipt)}`,
    );
}
