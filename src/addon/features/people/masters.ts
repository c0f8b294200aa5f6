import { addressIn, NO_ADDRESS, sameAddress } from '../../../input/addresses';
import { quoted } from '../../../input/text';
import { HAND_OVER_TASKS, type HandOverTask } from '../../../league/text/office-text';
import { tabsOf } from '../../../sheet/all-tabs';
import { MASTERS } from '../../access/gates';
import { MASTERS_LINK, revoking } from '../../access/links';
import { ownerOf } from '../../access/offices';
import { activeAddress, isMaster, mastersOf, peopleIn } from '../../store/people';
import { showTabs } from '../../store/show';
import { drawingState, snapshotIfAny } from '../../store/snapshot';
import type { People } from '../../store/property-kinds';
import { Refused } from '../../../input/refused';
import { put } from '../../store/properties';
import { NO_LEAGUE, type Storage } from '../../store/storage';
import type { Transaction } from '../../store/transaction';
import { protectFinal } from '../final/record';
import { stopOwnTimer } from '../setup/timer';
import { protect, settleSharing, shareWith } from './sharing';

const MOST_DEPUTIES = 5;

/** The file's owner may do it too, so that a League Master who vanishes does not take the league along. */
export function requireHead(storage: Storage): People {
  const { properties } = storage;
  const [people, address] = [peopleIn(properties), activeAddress()];
  const owner = ownerOf(storage);
  // In the web app the owner's authority runs everything, but the address is the visitor's own.
  if (people && [people.master, owner].some((it) => sameAddress(it, address))) return people;
  if (!people) throw new Refused(NO_LEAGUE);
  if (address === '') throw new Refused(NO_ADDRESS);
  throw new Refused(
    !isMaster(people, address)
      ? MASTERS.otherwise
      : 'Only the League Master, or the owner of the spreadsheet, can do this.',
  );
}

export function addressesIn(text: string): { value: string[] } | string {
  const typed = text
    .split(/[,;\n]/)
    .map((it) => it.trim())
    .filter(Boolean);
  const bad = typed.find((it) => !addressIn(it));
  if (bad !== undefined) return `${quoted(bad)} is not an email address.`;
  return { value: [...new Set(typed.flatMap((it) => addressIn(it) ?? []))] };
}

export function appointMasters(
  transaction: Transaction,
  master: string,
  deputies: readonly string[],
): void {
  const { properties } = transaction;
  const before = requireHead(transaction);
  if (deputies.length > MOST_DEPUTIES)
    throw new Refused(`A league can have ${MOST_DEPUTIES} deputies.`);
  const named = { ...before, master, deputies: deputies.filter((it) => !sameAddress(it, master)) };
  const gone = mastersOf(before).filter((it) => !isMaster(named, it));
  const people = { ...named, dismissed: [...before.dismissed, ...gone] };
  const handsOver = !sameAddress(before.master, master);
  const tasks: Record<HandOverTask, boolean> = {
    timer: handsOver && properties.get('tabs') !== null,
    site: gone.length > 0 && handsOver && properties.get('site') !== null,
    editor: gone.some(
      (it) => sameAddress(it, activeAddress()) && !sameAddress(it, ownerOf(transaction)),
    ),
  };
  const left = HAND_OVER_TASKS.filter(
    (it) => tasks[it] || properties.get('handOver')?.includes(it),
  );
  // The new ones get their rights before the office, so a run that dies leaves someone able to finish it.
  const snapshot = snapshotIfAny(transaction);
  shareWith(transaction, mastersOf(people), () => {
    if (snapshot) protect(transaction, snapshot.league, tabsOf(snapshot.league), people);
    else protectFinal(transaction, people);
  });
  // The final's organiser was the League Master's choice.
  const links = handsOver ? [revoking({ role: 'organiser', no: 0 })] : [];
  // Whoever loses their office may have made this link, or seen it.
  if (handsOver || gone.length > 0) links.push(revoking(MASTERS_LINK));
  transaction.set(put('people', people), put('handOver', left.length > 0 ? left : null), ...links);
  if (handsOver && !sameAddress(master, activeAddress())) stopOwnTimer();
  if (!tasks.editor) settleSharing(transaction, snapshot);
  // Start Here says what is left to do, and whoever hands over can still write it.
  if (snapshot && drawingState(snapshot) === 'current') showTabs(transaction, 'all');
}
