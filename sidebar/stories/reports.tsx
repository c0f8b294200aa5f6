import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../src/league/games/cards';
import { tellersOf } from '../../src/league/games/tales';
import { LIMITS } from '../../src/league/setup/limits';
import { HistoryGate } from '../app/history-gate';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { LongText } from './long-text';
import { ToldOf } from './tale';

interface Draft {
  readonly by: string;
  readonly text: string;
  readonly link: string;
}

function ReportForm({ card, tellers }: { card: Card; tellers: readonly string[] }): JSX.Element {
  const { view, ask } = useSession();
  const [draft, keep] = useKept<Draft>(`battle report ${card.id} ${tellers.join()}`);
  const savedBy = (by: string): Draft | undefined =>
    view.stories.find((it) => it.kind === 'Report' && it.about === card.id && it.by === by);
  const draftBy = (by = ''): Draft => {
    const { text = '', link = '' } = savedBy(by) ?? {};
    return { by, text, link };
  };
  if (!draft) {
    return (
      <button class="link" onClick={() => keep(draftBy(tellers[0]))}>
        {tellers.length === 1 && tellers.some(savedBy)
          ? 'Edit your battle report'
          : 'Write a battle report'}
      </button>
    );
  }
  const { by, text, link } = draft;
  const empty = (text + link).trim() === '';
  const touched = text !== draftBy(by).text || link !== draftBy(by).link;
  return (
    <div class="form">
      {tellers.length > 1 && (
        <Select
          label="Told by"
          value={by}
          choices={tellers}
          onChange={(it) => keep(touched ? { ...draft, by: it } : draftBy(it))}
        />
      )}
      {touched && tellers.length > 1 && savedBy(by) && (
        <p class="muted">This takes the place of the report by {by}.</p>
      )}
      <LongText
        label="What happened?"
        most={LIMITS.reportChars}
        value={text}
        onChange={(it) => keep({ ...draft, text: it })}
      />
      <Input
        label="Link to pictures (optional)"
        type="url"
        value={link}
        onChange={(it) => keep({ ...draft, link: it })}
      />
      <div class="row wrap">
        <Action
          primary
          disabled={text.length > LIMITS.reportChars || (empty && !savedBy(by))}
          run={() => ask('writeReport', { id: card.id, by, text, link })}
          done={() => keep(null)}
        >
          {empty && savedBy(by) ? 'Take it back' : 'Publish'}
        </Action>
        <button onClick={() => keep(null)}>Cancel</button>
      </div>
    </div>
  );
}

/** What a game's players wrote of it, and the way to add to that. They come with the history. */
export function BattleReports({ card }: { card: Card }): JSX.Element | null {
  const { view, whole } = useSession();
  const { voice, viewer } = view;
  const [wanted, want] = useState(false);
  const played = !!(card.score ?? card.report);
  if (!voice || !(played || whole)) return null;
  if (!whole && !wanted) {
    return (
      <button class="link" onClick={() => want(true)}>
        Battle reports
      </button>
    );
  }
  const tellers = tellersOf(card).filter(
    (it) => viewer.editor || viewer.master || it === (viewer.player ?? viewer.faction),
  );
  return (
    <HistoryGate>
      <ToldOf about={card.id} kinds={['Report']} />
      {played && tellers.length > 0 && <ReportForm card={card} tellers={tellers} />}
    </HistoryGate>
  );
}
