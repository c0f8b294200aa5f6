import * as v from 'valibot';
import { LIMITS } from '../../../league/setup/limits';
import { WAYS } from '../../../league/text/office-text';
import { call, listOf, TEXT } from '../../access/call';
import { EDITORS, MASTERS, anyOf } from '../../access/gates';
import { Refused } from '../../../input/refused';
import { addressesIn, appointMasters } from './masters';
import { peopleIn } from '../../store/people';
import { appoint } from './spiremasters';

function addresses(text: string, most: number): string[] {
  const read = addressesIn(text);
  if (typeof read === 'string') throw new Refused(read);
  if (read.value.length > most) throw new Refused('Give one address here.');
  return read.value;
}

export const PEOPLE_CALLS = {
  nameSpiremasters: call({
    gate: MASTERS,
    args: v.object({
      spiremasters: listOf(v.object({ faction: TEXT, address: TEXT }), LIMITS.factions),
      way: v.optional(v.picklist(WAYS)),
    }),
    perform(transaction, { spiremasters, way }): void {
      const appointments = spiremasters.map(
        ({ faction, address }) => [faction, addresses(address, 1)[0] ?? null] as const,
      );
      appoint(transaction, appointments, way);
    },
  }),

  /** The file's owner may call it without being League Master, so it checks for itself. */
  nameMasters: call({
    gate: anyOf(EDITORS, MASTERS),
    args: v.partial(v.object({ master: TEXT, deputies: TEXT })),
    performBare(transaction, args): void {
      const people = peopleIn(transaction.properties);
      const [master] = addresses(args.master ?? people?.master ?? '', 1);
      if (!master) throw new Refused('A league needs a League Master.');
      appointMasters(
        transaction,
        master,
        addresses(args.deputies ?? people?.deputies.join(', ') ?? '', Infinity),
      );
    },
  }),
};
