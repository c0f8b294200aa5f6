import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { seenOf } from '../../src/league/games/game';
import { statusText } from '../../src/league/games/game-status';
import { sideOf, whyNot, type GameOption } from '../../src/league/games/options';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Notice } from '../parts/notices';
import { Booking } from './booking';
import { GameForm } from './game-form';
import { ReasonForm, ReportNotice, ScoreForm } from './report';

/** Where a game stands, and a button for each thing that this viewer can do about it. */
export function CardActions({ card }: { card: Card }): JSX.Element | null {
  const { view, ask } = useSession();
  const { viewer, league } = view;
  const { id, report, state } = card;
  if (!card.open) return null;
  const may = (option: GameOption): boolean => !whyNot(option, league, card, viewer);
  const signUp = (playing: boolean, caption: string): JSX.Element => (
    <Action key={caption} primary={caption === 'Accept'} run={() => ask('signUp', { id, playing })}>
      {caption}
    </Action>
  );
  // Whoever can type the score needs no second form for it.
  const types = may('typeScore');
  const settling = may('reject')
    ? 'Settle it'
    : card.score
      ? 'Change the score'
      : 'Enter the score';
  // What answers a waiting report comes before this.
  const seating = may('seat') && (
    <GameForm
      game={card}
      opener={!types ? 'Enter players' : card.score ? 'Change' : 'Enter players or score'}
      scoreless={!types}
    />
  );
  return (
    <>
      {report && <ReportNotice card={card} report={report} />}
      {(card.opponent ?? card.fault) && (
        <Notice tone={card.fault ? 'warn' : undefined}>
          {card.fault ?? `${statusText(card)}.`}
        </Notice>
      )}
      <Booking card={card} />
      <div class="choices">
        {report && may('confirm') && (
          <Action
            primary
            run={() => ask('answerReport', { id, score: report.score, dispute: null })}
          >
            Confirm
          </Action>
        )}
        {report && may('dispute') && (may('confirm') || !may('settle')) && (
          <ReasonForm
            name={`dispute ${id}`}
            opener="Dispute"
            label="What is wrong? Everyone can read this"
            caption="Send dispute"
            send={(dispute) => ask('answerReport', { id, score: report.score, dispute })}
          />
        )}
        {!report && seating}
        {may('settle') && !types && <ScoreForm card={card} call="settleReport" opener={settling} />}
        {may('reject') && (
          <ReasonForm
            name={`reject ${id}`}
            opener={state === 'final' ? 'Open it again' : 'Reject the report'}
            label="Why is it open again? Everyone can read this"
            caption="Reject the score"
            send={(reason) => ask('rejectReport', { id, reason, was: seenOf(card) })}
          />
        )}
        {may('report') && !types && (
          <ScoreForm
            card={card}
            call="reportScore"
            opener={report ? 'Correct the report' : 'Report the score'}
          />
        )}
        {may('withdraw') && (
          <Action run={() => ask('withdrawReport', { id })}>Withdraw the report</Action>
        )}
        {report && seating}
        {may('assign') && !may('seat') && (
          <GameForm game={card} opener="Assign players" only={sideOf(card, viewer)} scoreless />
        )}
        {may('signUp') && signUp(true, may('decline') ? 'Accept' : 'Sign up')}
        {may('decline') && signUp(false, 'Decline')}
        {may('dropOut') && signUp(false, 'Drop out')}
      </div>
    </>
  );
}
