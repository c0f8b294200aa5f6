import type { JSX } from 'preact';
import type { Card } from '../../src/league/games/cards';
import { claimedScore, sameScore, seenOf, type Report } from '../../src/league/games/game';
import { resultText, speakerOf } from '../../src/league/text/game-text';
import { useEdits } from '../app/form';
import { useKept } from '../app/kept';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Submit } from '../parts/action';
import { Input } from '../parts/fields';
import { Notice } from '../parts/notices';
import { ScoreFields, scoreIn, scoreText } from './score-fields';

interface ScoreFormProps {
  readonly card: Card;
  readonly call: 'reportScore' | 'settleReport';
  readonly opener: string;
}

export function ScoreForm({ card, call, opener }: ScoreFormProps): JSX.Element {
  const { ask } = useSession();
  const saved = { seen: seenOf(card), text: scoreText(claimedScore(card)), reason: '' };
  const edits = useEdits(`${call} ${card.id}`, saved);
  if (!edits.open) return <button onClick={() => edits.set({ seen: saved.seen })}>{opener}</button>;
  const { seen: was, text, reason } = edits.values;
  const score = scoreIn(text);
  const sound = typeof score === 'string' ? null : score;
  const accepts = card.state === 'reported' && sameScore(sound, card.report?.score);
  const decision = call === 'settleReport' && { reason, was };
  return (
    <div class="form">
      <ScoreFields
        sides={card}
        value={text}
        onChange={(it) => edits.set({ seen: was, text: it })}
      />
      {decision && !accepts && (
        <Input label="Reason. Everyone can read this" {...edits.field('reason')} />
      )}
      {typeof score === 'string' && <p class="fault">{score}</p>}
      <Submit
        disabled={!sound}
        run={async () =>
          sound
            ? edits.sending(ask(call, { id: card.id, score: sound, ...decision }))
            : { ok: false, problems: [] }
        }
        close={edits.close}
      >
        {call === 'reportScore' ? 'Send report' : 'Record this score'}
      </Submit>
    </div>
  );
}

interface ReasonFormProps {
  /** What it is kept under until it is sent. */
  readonly name: string;
  readonly opener: string;
  readonly label: string;
  readonly caption: string;
  send(reason: string): Promise<Answered<unknown>>;
}

export function ReasonForm({ name, opener, label, caption, send }: ReasonFormProps): JSX.Element {
  const [reason, setReason] = useKept<string>(name);
  if (reason === null) return <button onClick={() => setReason('')}>{opener}</button>;
  return (
    <div class="form">
      <Input label={label} value={reason} onChange={setReason} />
      <Submit run={() => send(reason)} close={() => setReason(null)}>
        {caption}
      </Submit>
    </div>
  );
}

export function ReportNotice({ card, report }: { card: Card; report: Report }): JSX.Element {
  return (
    <Notice tone="warn">
      Reported by {speakerOf(report)}:{' '}
      <b>
        {resultText({ ...card, ...report.score })}
        {report.score.outcome.endsWith('forfeits') &&
          `, with VP ${report.score.attackerVp}–${report.score.defenderVp}`}
        .
      </b>{' '}
      {report.dispute === null
        ? 'It counts once the other side or the League Master accepts it.'
        : `Disputed: “${report.dispute}” The League Master settles it.`}
    </Notice>
  );
}
