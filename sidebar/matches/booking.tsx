import type { JSX } from 'preact';
import { listed } from '../../src/input/text';
import type { Card } from '../../src/league/games/cards';
import { whyNot } from '../../src/league/games/options';
import { endOf } from '../../src/league/journal/deadline';
import { LIMITS } from '../../src/league/setup/limits';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Action, Submit } from '../parts/action';
import { Asking } from '../parts/asking';
import { dayText } from '../parts/due';
import { Input } from '../parts/fields';
import { Notice } from '../parts/notices';

function OfferForm({ card: { id, offer, date } }: { card: Card }): JSX.Element {
  const { ask } = useSession();
  const [times, set] = useKept<readonly string[]>(`times ${id}`);
  if (!times)
    return (
      <button class={(offer ?? date) ? '' : 'primary'} onClick={() => set([])}>
        {(offer ?? date) ? 'Offer other times' : 'Offer times'}
      </button>
    );
  const given = times.filter(Boolean);
  return (
    <div class="form" role="group" aria-label="Offer times">
      {[...times, ...(times.includes('') ? [] : [''])]
        .slice(0, LIMITS.timesOffered)
        .map((time, at, all) => (
          <Input
            key={at}
            label={at === 0 ? 'I can play at' : 'Or at'}
            type="datetime-local"
            value={time}
            onChange={(to) => set(all.map((it, its) => (its === at ? to : it)))}
          />
        ))}
      <Submit
        disabled={given.length === 0}
        run={() => ask('offerTimes', { id, times: given.map((it) => it.replace('T', ' ')) })}
        close={() => set(null)}
      >
        Send the offer
      </Submit>
    </div>
  );
}

/** The times that are on offer, and what this viewer can do about when the game is played. */
export function Booking({ card }: { card: Card }): JSX.Element {
  const { view, ask } = useSession();
  const { id, offer, date } = card;
  const [books, offers, callsOff] = (['book', 'offer', 'callOff'] as const).map(
    (option) => !whyNot(option, view.league, card, view.viewer),
  );
  const coming = offer?.times.filter((it) => endOf(it) >= view.now) ?? [];
  return (
    <>
      {offer && (
        <Notice>
          {books && coming.length > 0
            ? `Offered by ${offer.by}. Take one:`
            : `Offered by ${offer.by}: ${dayText(listed(offer.times, 'or'))}.`}
        </Notice>
      )}
      <div class="choices">
        {books &&
          coming.map((time) => (
            <Action key={time} primary run={() => ask('bookTime', { id, time })}>
              {dayText(time)}
            </Action>
          ))}
        {offers && <OfferForm card={card} />}
        {callsOff && !books && (
          <Asking
            question={!!date && `Call off ${dayText(date)}? The game stays open.`}
            yes="Call it off"
            run={() => ask('callOff', { id, date })}
          >
            {date ? 'Call off the time' : 'Take back the offer'}
          </Asking>
        )}
      </div>
    </>
  );
}
