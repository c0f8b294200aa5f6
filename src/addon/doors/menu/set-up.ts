import { sameAddress } from '../../../input/addresses';
import { counted } from '../../../input/text';
import { NOT_A_ZONE, zoneIn } from '../../../input/time-zone';
import { zoneText } from '../../../league/journal/deadline';
import { pickOrder } from '../../../rules/start';
import { fails } from '../../../sheet/parts';
import { JOURNAL } from '../../../sheet/tabs/journal';
import { MASTERS } from '../../access/gates';
import { ownerOf } from '../../access/offices';
import { isZoneConfirmed, SET_TIME_ZONE } from '../../features/setup/time-zone';
import { activeAddress, peopleIn } from '../../store/people';
import { PEOPLE_CALLS } from '../../features/people/calls';
import { isEarlierSeason, isRestored, requireAdopter } from '../../features/setup/build';
import { SET_UP_CALLS } from '../../features/setup/calls';

import { isDisplaced, journalOrNone } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import type { Storage } from '../../store/storage';
import { showSidebar } from '../pages';
import { type Click } from './click';
import { agreed, ask, bulleted, problemList, tell, toast } from './dialogs';

/** A Journal without a League Master is a copy's, or one whose script was installed afresh. */
function adopts(storage: Storage): boolean {
  const { entries, writtenIn } = journalOrNone(storage);
  if (!storage.book.sheet(JOURNAL.key)) return true;
  requireAdopter(storage);
  return agreed(
    writtenIn === storage.id ? 'Take this league over?' : 'Adopt this copy?',
    `It has a league with ${counted(entries.length, 'entry', 'entries')} in its Journal, and no League Master. If you adopt it, that is you.`,
    'Spiremasters, private links, Discord and all that was sealed stay with the original, and must be given again.',
  );
}

/** The file's owner can always take the league over. Gives whether the caller is a League Master now. */
function takesOver({ storage, caller, call }: Click): boolean {
  const people = peopleIn(storage.properties);
  if (!people || caller.master) return true;
  if (!sameAddress(ownerOf(storage), activeAddress())) throw new Refused(MASTERS.otherwise);
  if (
    !agreed(
      'Take this league over?',
      `Its League Master is ${people.master}. You own the spreadsheet, so you can take their place. They become a viewer.`,
    )
  )
    return false;
  call(PEOPLE_CALLS.nameMasters, { master: activeAddress(), deputies: people.deputies.join() });
  return true;
}

function mayGoOn(storage: Storage): boolean {
  if (!peopleIn(storage.properties)) return adopts(storage);

  const journal = journalOrNone(storage);
  const other =
    'Another script has taken it over. If you take it back, that one stops, and what was sealed with it must be sealed again.';
  if (isDisplaced(storage) && !agreed('Take this league back?', other)) return false;
  if (!isRestored({ ...storage, journal })) return true;
  return agreed(
    'The Journal has lost entries',
    `It now has ${counted(journal.entries.length, 'entry', 'entries')}, and is not as it was last written. That happens when rows or the tab are deleted, or an old version of the sheet is restored.`,
    'Payments and reports from after that point are not kept. Nor is a payment or a dispute that had not reached the Journal by then.',
    isEarlierSeason({ ...storage, journal })
      ? 'This is an earlier season, so all that is sealed now is dropped.'
      : 'Orders that are sealed for a later cycle are kept, and count when it comes unless they are sealed again.',
    'Go on from what is there now? If it was a mistake, answer No and use File → Version history.',
  );
}

/** Asks until it has been answered once. A spreadsheet that clasp made is in UTC, wherever its owner is. */
function confirmTimeZone({ storage, call }: Click): void {
  if (isZoneConfirmed(storage)) return;
  const answer = ask<{ zone?: string }>(
    'Is this your time zone?',
    `Deadlines follow ${zoneText(storage.book.timeZone)}, by which it is now ${storage.now}.\nIf your clock agrees, click OK. If not, type the city of your time zone, such as London or New York.`,
    (zone) =>
      /^(y(es)?|ok)?$/i.test(zone)
        ? { value: {} }
        : zoneIn(zone)
          ? { value: { zone } }
          : NOT_A_ZONE,
  );
  if (answer) call(SET_TIME_ZONE, answer);
}

export function setUp(click: Click): void {
  if (!takesOver(click) || !mayGoOn(click.storage)) return;
  const starting = journalOrNone(click.storage).entries.length === 0;
  const problems = click.call(SET_UP_CALLS.setUpLeague, {}).value;
  confirmTimeZone(click);
  if (starting) fails(() => showSidebar({ ...click.caller, master: true }), 'the sidebar');
  if (problems.length === 0)
    toast(`The league is ready. ${starting ? 'The sidebar' : 'Start Here'} says what to do next.`);
  else tell('The tabs are ready', 'These still need you:', problemList(problems));
}

export function rollFromMenu({ call }: Click): void {
  const all = call(SET_UP_CALLS.rollForHomes, {}).value;
  const lines = (pickOrder(all) ?? []).map(
    (name, index) =>
      `${index + 1}. ${name} rolled ${all.find((it) => it.name === name)?.rolls.join(', then ')}`,
  );
  tell(
    'The order of picks',
    bulleted('', lines),
    'The rolls are on Factions. Type each pick under Home there.',
  );
}
