// A player's link: what to do next, most urgent first.

import type { JSX } from 'preact';
import { cardsInPlay, cardsOf, type Card } from '../../src/league/games/cards';
import { isToBePlayed } from '../../src/league/games/game';
import { playerNamed } from '../../src/league/games/line-ups';
import { seatOf, sideFor, sideOf, whyNot } from '../../src/league/games/options';
import { cycleInPlay, lastCycleOf } from '../../src/league/journal/league';
import { otherSide, sideName } from '../../src/league/journal/sides';
import { uses } from '../../src/league/setup/in-use';
import type { Player } from '../../src/league/setup/setup';
import { useSession } from '../app/session';
import { OwnDetails, RosterTick } from '../crusade/own-details';
import { Choosing } from '../parts/choosing';
import { dayText, nowText } from '../parts/due';
import { Panel } from '../parts/panel';
import { DiscordReminders } from '../share/discord-id';
import { Games } from './games';
import { Past } from './player-screen';

function Challenge({ me }: { me: Player }): JSX.Element {
  const { view, ask } = useSession();

  const rivals = view.league.setup.players.filter(
    ({ faction, left }) => faction !== me.faction && !left,
  );
  return (
    <Panel title="Challenge someone to Recon">
      <Choosing
        label="Opponent"
        choices={rivals.map(({ name }) => name)}
        run={(opponent) => ask('challenge', { opponent })}
      >
        Send the challenge
      </Choosing>
    </Panel>
  );
}

/** Where, against whom, and when. */
function lineOf(card: Card, { faction }: Player): string {
  const other = otherSide(sideFor(card, faction) ?? 'defender');
  const against = sideName(card, other) || 'anyone';
  const when = card.score && !isToBePlayed(card) ? '' : card.date && `, ${dayText(card.date)}`;
  return `${card.match?.location ?? 'Recon'}, against ${against}${when ?? ''}`;
}

export function MyGames(): JSX.Element | null {
  const { view } = useSession();
  const { league, games, viewer } = view;
  const me = playerNamed(league, viewer.player ?? undefined);
  if (!me) return null;
  const [open, last] = [cardsInPlay(league, games).filter((it) => it.open), lastCycleOf(league)];
  const may = (card: Card, ...options: Parameters<typeof whyNot>[0][]): boolean =>
    options.some((it) => !whyNot(it, league, card, viewer));
  // A Spiremaster answers for a seat that nobody has taken.
  const isMine = (card: Card): boolean =>
    !!seatOf(card, viewer) || card[`${sideOf(card, viewer) ?? 'attacker'}Players`].length === 0;
  const answer = open.filter(
    (it) => may(it, 'decline') || (isMine(it) && may(it, 'confirm', 'book')),
  );
  const own = open.filter((it) => seatOf(it, viewer) && !answer.includes(it));
  const play = own
    .filter(isToBePlayed)
    .sort((a, b) => (a.date ?? 'undated').localeCompare(b.date ?? 'undated'));
  const played = [
    ...own.filter((it) => !play.includes(it)),
    ...(last ? cardsOf(league, last, games) : []).filter((it) => !it.open && seatOf(it, viewer)),
  ];
  const seats = open.filter((it) => !answer.includes(it) && may(it, 'signUp'));
  const line = (card: Card): string => lineOf(card, me);
  return (
    <div class="narrow">
      {answer.length + play.length + seats.length === 0 && (
        <p>
          {me.name} has no game waiting. {nowText(view)}
        </p>
      )}
      <Games title="Answer this" cards={answer} />
      <Games title="Play this" cards={play} />
      <OwnDetails player={me} />
      <Games title="Find a game" cards={seats} lineOf={line} />
      {cycleInPlay(league) && uses(league.setup, 'Recon') && <Challenge me={me} />}
      <Games title="Played" cards={played} lineOf={(it) => !it.open && line(it)} />
      <section aria-label="Your roster">
        <h2>Your roster</h2>
        <RosterTick player={me} />
        <DiscordReminders holder={{ role: 'player', name: me.name }} />
        <Panel title="Record and earlier games">
          <Past name={me.name} />
        </Panel>
      </section>
    </div>
  );
}
