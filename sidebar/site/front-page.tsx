import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { battlesOf } from '../../src/league/view/battles';
import { cardsInPlay, cardsOf } from '../../src/league/games/cards';
import { isToBePlayed } from '../../src/league/games/game';
import type { Story } from '../../src/league/games/tales';
import { endOf, nextDeadline } from '../../src/league/journal/deadline';
import { lastCycleOf } from '../../src/league/journal/league';
import { sideName, SIDES } from '../../src/league/journal/sides';
import { goTo, usePlace } from '../app/place';
import { useSession } from '../app/session';
import { FinalDay } from '../final/final-day';
import { BattleHead } from '../matches/battle';
import { dayText, daysUntil, dueFor, nowText } from '../parts/due';
import { Tale } from '../stories/tale';
import { LocationStory, Theatre } from './theatre';
import { FactionLore, Race } from './race';
import { NextGame } from './next-game';

/** A longer dispatch is cut short, to leave the map in sight. */
const LEAD_CHARS = 420;
const MOST_PIPS = 16;
const PIPS = ['past', 'present', 'coming'];

function Deadline(): JSX.Element {
  const { view, boot } = useSession();
  const { league, now, zone } = view;
  const { schedule } = league.setup;
  const due = nextDeadline(league, now);
  const day = due?.date.slice(0, 10) ?? '';
  const stage =
    league.phase === 'over' ? 'The final awaits' : `Cycle ${league.cycle} of ${schedule.length}`;
  // A static site is read long after it was written.
  const left = due && !boot.view && daysUntil(due.date, now);
  return (
    <section class="deadline" aria-label="Now">
      <p class="kicker">{league.crowned ? 'Champion' : (due?.what ?? 'The war so far')}</p>
      <p class="when">
        {league.crowned?.champion ?? (due ? dayText(day) : stage)} {left && <small>{left}</small>}
      </p>
      <p>
        {league.phase === 'orders' && due
          ? `Cycle ${league.cycle} closes to orders on ${dueFor(due.date, zone)}.`
          : (league.crowned?.how ??
            nowText(view)
              .replace(/^Cycle \d+: (.)/, (_, first: string) => first.toUpperCase())
              .replace(` by ${dayText(day)}.`, '.'))}
      </p>
      {schedule.length <= MOST_PIPS && (
        <div class="pips" aria-hidden>
          {schedule.map((_, index) => (
            <i key={index} class={PIPS[Math.sign(index + 1 - league.cycle) + 1]} />
          ))}
        </div>
      )}
    </section>
  );
}

function Dispatch({ story }: { story: Story }): JSX.Element {
  const [whole, unfold] = useState(story.text.length < 1.3 * LEAD_CHARS);
  const lead = `${story.text.slice(0, LEAD_CHARS).replace(/[\s.,;:]+\S*$/, '')}…`;
  return (
    <section class="latest" aria-label="The latest dispatch">
      <Tale story={whole ? story : { ...story, text: lead, link: '' }} />
      {!whole && (
        <button class="link" onClick={() => unfold(true)}>
          Read on
        </button>
      )}
    </section>
  );
}

function ComingUp(): JSX.Element | null {
  const { league, games, now } = useSession().view;
  const booked = cardsInPlay(league, games)
    .flatMap((card) =>
      card.open && isToBePlayed(card) && card.date ? { card, date: card.date } : [],
    )
    .filter(({ date }) => endOf(date) >= now)
    .sort((a, b) => a.date.localeCompare(b.date));
  if (booked.length === 0) return null;
  return (
    <section aria-label="Coming up">
      <h2>Coming up</h2>
      {booked.map(({ card, date }) => (
        <p key={card.id}>
          <b>{dayText(date)}</b> {card.match?.location ?? 'Recon'}:{' '}
          {SIDES.map((side) => sideName(card, side)).join(' against ')}
        </p>
      ))}
    </section>
  );
}

function Battles(): JSX.Element | null {
  const { league, games } = useSession().view;
  const cycle = lastCycleOf(league);
  const battles = cycle ? battlesOf(cardsOf(league, cycle, games)) : [];
  if (!cycle || battles.length === 0) return null;
  return (
    <section class="fronts">
      <h2>
        The battles of cycle {cycle.number}
        <button class="link" onClick={() => goTo('Matches')}>
          Every game
        </button>
      </h2>
      <div>
        {battles.map((battle) => (
          <BattleHead key={battle.title} cycle={cycle} battle={battle} />
        ))}
      </div>
    </section>
  );
}

export function FrontPage(): JSX.Element {
  const { voice, league } = useSession().view;
  const [location] = usePlace('location');
  return (
    <>
      <div class="front">
        <div class="news">
          <NextGame />
          <Deadline />
          <ComingUp />
          <FinalDay />
          {voice?.dispatch && <Dispatch key={voice.dispatch.text} story={voice.dispatch} />}
        </div>
        <Theatre />
        <div class="location">{location && <LocationStory key={location} />}</div>
        <section class="standing">
          <h2>The race</h2>
          <Race factions={league.factions} />
          <FactionLore />
        </section>
      </div>
      <Battles />
    </>
  );
}
