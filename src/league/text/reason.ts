import { holdsAddress } from '../../input/addresses';
import { tidy } from '../../input/text';
import { LIMITS } from '../setup/limits';

/** Why this text cannot be shown to everyone as a reason; null if it can. */
export function whyNoReason(reason: string): string | null {
  if (tidy(reason) === '') return 'Give a reason. Everyone will be able to read it.';
  if (holdsAddress(reason)) return 'Everyone can read the reason, so leave out the email address.';
  return reason.length > LIMITS.reasonChars
    ? `Keep the reason to ${LIMITS.reasonChars} characters.`
    : null;
}
