import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeProblem, type Problem } from '../../src/input/problem';
import { hasStarted, type Present } from '../../src/league/journal/league';
import { checkMap, mapWarnings } from '../../src/league/text/check-map';
import { mapProblems, setupNotes } from '../../src/league/steps/setup-changes';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';
import { Notice, Warnings } from '../parts/notices';
import type { SketchHistory } from './history';
import { asRecorded, type Sketch } from './sketch';

const MOST_SHOWN = 4;

export function faultsOf(league: Present, sketch: Sketch): string[] {
  const problems: Problem[] = hasStarted(league)
    ? mapProblems(league, asRecorded(league, sketch).locations, { name: '' })
    : [];
  checkMap(sketch.locations, problems);
  return problems.map((it) => (it.cause.includes(it.where) ? it.cause : describeProblem(it)));
}

function changesIn(league: Present, sketch: Sketch): string[] {
  const { locations, renames } = asRecorded(league, sketch);
  const notes = setupNotes(league.setup, { ...league.setup, ...sketch, locations });
  return [...renames, ...notes.keywords, ...notes.locations];
}

const firstOf = (lines: readonly string[]): readonly string[] =>
  lines.length > MOST_SHOWN
    ? [...lines.slice(0, MOST_SHOWN), `…and ${lines.length - MOST_SHOWN} more.`]
    : lines;

/** What is wrong with the map as it stands, and the way to save it once nothing is. */
export function Saving(props: { history: SketchHistory; faults: readonly string[] }): JSX.Element {
  const { history, faults } = props;
  const { sketch, base, dirty, overtaken, insist, forget } = history;
  const { view, ask } = useSession();
  const { league } = view;
  const [reason, setReason] = useState('');
  const ruling = hasStarted(league) && dirty && faults.length === 0;
  const warnings = useMemo(
    () =>
      mapWarnings(sketch.locations, league.factions.length, league.setup.settings, league.setup),
    [sketch],
  );
  return (
    <section aria-label="Saving">
      {overtaken && (
        <Notice tone="warn">
          <p>
            The map on the Locations tab has changed since you began this drawing. Saving it would
            undo those changes.
          </p>
          <div class="row wrap">
            <button onClick={forget}>Use the tab's map</button>
            <button onClick={insist}>Keep my drawing</button>
          </div>
        </Notice>
      )}
      {faults.length > 0 ? (
        <Warnings class="notice bad" lines={firstOf(faults)} />
      ) : (
        <Warnings lines={firstOf(warnings)} />
      )}
      {ruling && (
        <>
          <Notice>
            The league has started, so this is a ruling. {changesIn(league, sketch).join('. ')}.
          </Notice>
          <Input label="Reason, which everyone can read" value={reason} onChange={setReason} />
        </>
      )}
      <Action
        primary
        disabled={!dirty || overtaken || faults.length > 0}
        run={() => ask('saveMap', { ...sketch, base, reason })}
        done={forget}
      >
        Save the map
      </Action>{' '}
      <small role="status">
        {dirty ? 'Not saved yet.' : 'This is the map on the Locations tab.'}
      </small>
    </section>
  );
}
