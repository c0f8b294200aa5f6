import { counted } from '../../input/text';
import { shortReceipt, type Receipt, type Sealer } from '../journal/receipts';

const BY: Readonly<Record<Sealer, string>> = {
  Spiremaster: 'by its Spiremaster',
  'League Master': 'by the League Master',
  tab: 'on its tab',
  timer: 'from its tab, by the timer',
  bot: 'by a bot, which the League Master called',
};

/** "2027-03-01 19:04 by its Spiremaster" */
export const sealedText = ({ sealedAt, by }: Receipt): string => `${sealedAt} ${BY[by]}`;

/** Who sealed it and when, and all that has been done to it since. */
export function receiptText(receipt: Receipt): string {
  const { replaces, opened, wrongWords } = receipt;
  return [
    `Sealed ${sealedText(receipt)}, receipt ${shortReceipt(receipt.receipt)}.`,
    replaces && `It replaces the faction's own, sealed ${replaces}.`,
    opened && `It was opened on another device or account ${opened}.`,
    wrongWords && `A wrong word has been given for it ${counted(wrongWords, 'time')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
