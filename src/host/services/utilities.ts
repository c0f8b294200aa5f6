import { createHash } from 'node:crypto';
import { types } from 'node:util';
import type { Execution } from '../runtime/execution';
import { nextUuid } from '../state';
import { formatDate, parseDate } from '../time-zone';
import { integer, text } from './arguments';
import { blobOf, bytesOf, signed } from './blob';
import { enumOf, expose, memberName } from './expose';

type Utilities = GoogleAppsScript.Utilities.Utilities;

const MAX_SLEEP_MS = 300_000;

/** Unless UTF-8 is asked for, Google is reported to turn all that is not ASCII into "?". */
function encoded(data: unknown, charset?: unknown): Buffer {
  const utf8 = charset !== undefined && memberName(charset, 'Charset') === 'UTF_8';
  const lossy = typeof data === 'string' && !utf8;
  return bytesOf(lossy ? data.replace(/\P{ASCII}/gu, '?') : data);
}

function base64Decode(base64: unknown): number[] {
  const digits = text(base64).replace(/={1,2}$/, '');
  if (/[^A-Za-z\d+/]/.test(digits) || digits.length % 4 === 1) {
    throw new Error('Could not decode string.');
  }
  return signed(Buffer.from(digits, 'base64'));
}

export function utilities(execution: Execution): Utilities {
  return expose<Utilities>(execution, 'Utilities', {
    local: {
      Charset: enumOf(execution, 'Charset', ['US_ASCII', 'UTF_8']),
      DigestAlgorithm: enumOf(execution, 'DigestAlgorithm', ['SHA_256']),
      computeDigest(algorithm: unknown, value: unknown, charset?: unknown) {
        memberName(algorithm, 'DigestAlgorithm');
        return signed(createHash('sha256').update(encoded(value, charset)).digest());
      },
      base64Encode: (data: unknown, charset?: unknown) => encoded(data, charset).toString('base64'),
      base64Decode,
      // Nothing else can happen while a run waits, so only a fake clock need move.
      sleep(milliseconds: unknown) {
        const time = integer(milliseconds, 'the time', 0, MAX_SLEEP_MS);
        if (execution.state.clock !== null) execution.state.clock += time;
      },
      getUuid: () => nextUuid(execution.state),
      newBlob: (data: unknown, contentType?: unknown, name?: unknown) =>
        blobOf(execution, data, contentType, name),
      formatDate(date: unknown, timeZone: unknown, pattern: unknown) {
        if (!types.isDate(date)) throw new Error(`Expected a Date, not ${String(date)}.`);
        if (!timeZone) throw new Error('Invalid argument: timeZone. Should be of type: String');
        return formatDate(date.getTime(), text(timeZone), text(pattern));
      },
      parseDate: (date: unknown, timeZone: unknown, pattern: unknown) =>
        new Date(parseDate(text(date), text(timeZone), text(pattern))),
    },
  });
}
