import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../src/league/games/cards';
import { tellersOf, type Story } from '../../src/league/games/tales';
import { LIMITS } from '../../src/league/setup/limits';
import { useEdits } from '../app/form';
import { LoadingHistory, withHistory, type Whole } from '../app/history';
import { useKept } from '../app/kept';
import { useSession } from '../app/session';
import { Submit } from '../parts/action';
import { Input, LongText, Select } from '../parts/fields';
import { ToldOf } from './tale';

const ReportForm = withHistory(
  ({ view, card, tellers }: { card: Card; tellers: readonly string[] } & Whole): JSX.Element => {
    const { ask } = useSession();
    const key = `report of ${card.id} ${tellers.join()}`;
    const [chosen, choose] = useKept<{ by: string; replaces: boolean }>(`${key} teller`);
    const savedBy = (by: string): Story | undefined =>
      view.stories.find((it) => it.kind === 'Report' && it.about === card.id && it.by === by);
    const by = chosen?.by ?? tellers[0] ?? '';
    const edits = useEdits(key, { text: savedBy(by)?.text ?? '', link: savedBy(by)?.link ?? '' });
    function close(): void {
      edits.close();
      choose(null);
    }
    if (!edits.open) {
      return (
        <button class="link" onClick={() => edits.set({})}>
          {tellers.length === 1 && tellers.some(savedBy)
            ? 'Edit your battle report'
            : 'Write a battle report'}
        </button>
      );
    }
    const { text, link } = edits.values;
    const empty = (text + link).trim() === '';
    // What was typed for one teller and then given to another was no edit of that one's report.
    const report = chosen?.replaces ? edits.values : { ...edits.changed, was: edits.was };
    return (
      <div class="form">
        {tellers.length > 1 && (
          <Select
            label="Told by"
            value={by}
            choices={tellers}
            onChange={(it) => choose({ by: it, replaces: edits.dirty })}
          />
        )}
        {edits.dirty && tellers.length > 1 && savedBy(by) && (
          <p class="muted">This takes the place of the report by {by}.</p>
        )}
        <LongText label="What happened?" most={LIMITS.reportChars} {...edits.field('text')} />
        <Input label="Link to pictures (optional)" type="url" {...edits.field('link')} />
        <Submit
          disabled={text.length > LIMITS.reportChars || (empty && !savedBy(by))}
          run={() => edits.sending(ask('writeReport', { id: card.id, by, ...report }))}
          close={close}
        >
          {empty && savedBy(by) ? 'Take it back' : 'Publish'}
        </Submit>
      </div>
    );
  },
);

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
    (it) => viewer.editor || viewer.master || it === viewer.player || it === viewer.faction,
  );
  if (!whole) return <LoadingHistory />;
  return (
    <>
      <ToldOf about={card.id} kinds={['Report']} />
      {played && tellers.length > 0 && <ReportForm card={card} tellers={tellers} />}
    </>
  );
}
