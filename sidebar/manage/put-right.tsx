import type { JSX } from 'preact';
import { resultText } from '../../src/league/text/game-text';
import {
  RULING_KINDS,
  rulingKindsFor,
  rulingSubjects,
  rulingValues,
} from '../../src/league/steps/ruling';
import { withHistory, type Whole } from '../app/history';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { ScoreFields, scoreIn, scoreText, type ScoreText } from '../matches/score-fields';
import { Input, Select } from '../parts/fields';
import { StepButton } from './step-button';
import { useEdits } from '../app/form';

export function RulingForm(): JSX.Element {
  const { league } = useSession().view;
  const form = useEdits('ruling', { what: 'Holder', subject: '', value: '', reason: '' });
  const { subject, value, reason } = form.values;
  const what = RULING_KINDS.find((it) => it === form.values.what) ?? 'Holder';
  const { label, names } = rulingSubjects(league, what);
  const values = rulingValues(league, what, subject);
  const rulings = [{ what, subject, value }];
  return (
    <>
      <Select
        label="What to set"
        value={what}
        choices={rulingKindsFor(league)}
        onChange={(it) => form.set({ what: it, subject: '', value: '' })}
      />
      <Select
        label={`For which ${label}`}
        none="Choose…"
        choices={[...names.all].sort()}
        {...form.field('subject')}
      />
      {values ? (
        <Select label="To" none="Choose…" choices={values.all} {...form.field('value')} />
      ) : (
        <Input label="A total, or a change like +3" {...form.field('value')} />
      )}
      <Input label="Reason, which everyone can read" {...form.field('reason')} />
      <StepButton
        step={{ kind: 'ruling', rulings, reason }}
        disabled={[subject, value, reason].includes('')}
        done={form.close}
      >
        Preview the ruling
      </StepButton>
    </>
  );
}

export const OldScoreForm = withHistory(({ view }: Whole): JSX.Element => {
  const [edit, setEdit] = useKept<{ id: string; score: ScoreText }>('old score');
  const games = view.league.cycles.flatMap((cycle) => cycle.games);
  const game = games.find(({ id }) => id === edit?.id);
  const score = edit && scoreIn(edit.score);
  const choose = (id: string): void =>
    setEdit({ id, score: scoreText(games.find((it) => it.id === id) ?? null) });
  return (
    <>
      <p class="muted">Nothing changes until you confirm.</p>
      <Select
        label="Game"
        none="Choose…"
        value={game?.id ?? ''}
        choices={games.map((it) => ({ value: it.id, label: `${it.id}: ${resultText(it)}` }))}
        onChange={choose}
      />
      {edit && game && (
        <ScoreFields
          sides={game}
          value={edit.score}
          onChange={(it) => setEdit({ ...edit, score: it })}
        />
      )}
      {typeof score === 'string' && <p class="fault">{score}</p>}
      {game && score && typeof score !== 'string' && (
        <StepButton
          step={{ kind: 'correct', game: { id: game.id, score } }}
          done={() => setEdit(null)}
        >
          Show what it changes
        </StepButton>
      )}
    </>
  );
});
