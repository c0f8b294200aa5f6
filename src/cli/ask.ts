import type { User } from '../host/user';
import type { Problem } from '../input/problem';
import { Refused } from '../input/refused';
import { RELEASE } from '../league/view/release';
import type { View } from '../league/view/view';

export interface Asked<Value> {
  readonly value: Value;
  readonly view: View;
}

/** A call to the add-on, as a page makes it that has the history. A refusal is thrown as `Refused`. */
export function ask<Value>(
  caller: Pick<User, 'call'>,
  call: string,
  args: object = {},
  more: { stamp?: string; key?: string; history?: false } = {},
): Asked<Value> {
  const request = { release: RELEASE, call, args, history: true, ...more };
  const run = caller.call('hiveWar', [JSON.stringify(request)]);
  if (run.error) throw run.error;
  const reply = JSON.parse(String(run.value)) as
    ({ ok: true } & Asked<Value>) | { ok: false; details: Problem[] };
  if (!reply.ok) throw new Refused(reply.details);
  return reply;
}
