// Agreeing when to play. The agreed time is the game's Date on Results.

import { same } from '../../input/data';
import { parseDate, type LocalDate } from '../../input/dates';
import { Refused } from '../../input/refused';
import { quoted } from '../../input/text';
import { endOf } from '../journal/deadline';
import { sideOf } from './options';
import {
  cardFor,
  NOTHING,
  requireOption,
  saying,
  typing,
  type Asker,
  type GameChanges,
} from './requests';

function comingTime({ desk }: Asker, text: string): LocalDate {
  const parsed = parseDate(text);
  if ('cause' in parsed) throw new Refused(`${quoted(text)} ${parsed.cause}`);
  if (endOf(parsed.date) < desk.live.now) throw new Refused(`${parsed.date} has passed.`);
  return parsed.date;
}

/** It replaces any offer of either side. A time that was agreed stands until another is. */
export function offerTimes(
  asker: Asker,
  { id, times: typed }: { id: string; times: readonly string[] },
): GameChanges {
  const card = cardFor(asker, id);
  const times = [...new Set(typed.map((it) => comingTime(asker, it)))].sort();
  const side = sideOf(card, asker.person);
  requireOption(asker, card, 'offer');
  if (times.length === 0) throw new Refused('Give at least one time.');
  if (!side || (card.offer?.side === side && same(card.offer.times, times))) return NOTHING;
  return { sayings: saying(asker, id, { what: 'offer', side, times }) };
}

export function bookTime(asker: Asker, { id, time }: { id: string; time: string }): GameChanges {
  const card = cardFor(asker, id);
  if (sideOf(card, asker.person) && !card.offer && card.date === time) return NOTHING;
  requireOption(asker, card, 'book');
  if (!card.offer?.times.includes(time))
    throw new Refused('That time is no longer offered. Look again.', 'stale');
  return {
    bookings: typing(asker, id, { date: comingTime(asker, time) }),
    sayings: saying(asker, id, { what: 'book', time }),
  };
}

/** `date` is the one that the page showed, so that nobody calls off a time that they never saw. */
export function callOff(
  asker: Asker,
  { id, date }: { id: string; date: string | null },
): GameChanges {
  const card = cardFor(asker, id);
  const over = !card.date && !card.offer;
  // A run that died may have cleared the cell, and told nobody.
  const last = asker.league.sayings.filter((it) => it.id === id).pop();
  const untold = last?.kind === 'said' && last.word.what === 'book';
  if (sideOf(card, asker.person) && over)
    return untold ? { sayings: saying(asker, id, { what: 'callOff' }) } : NOTHING;
  requireOption(asker, card, 'callOff');
  if (card.date && card.date !== date)
    throw new Refused(`It has been set for ${card.date} meanwhile. Look again.`, 'stale');
  return {
    bookings: card.date ? typing(asker, id, { date: null }) : [],
    sayings: saying(asker, id, { what: 'callOff' }),
  };
}
