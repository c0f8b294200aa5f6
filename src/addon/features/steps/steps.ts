import type { Problem } from '../../../input/problem';
import { openCard } from '../../../league/games/cards';
import { isStep } from '../../../league/journal/history';
import { hasStarted } from '../../../league/journal/league';
import type { Asking, Blocked, Plan } from '../../../league/steps/plan';
import type { Changes } from '../../store/changes';
import { movingDates, onResults } from '../../store/retype';
import { restoringMap } from '../setup/map';
import { mergesUnderStep } from '../../store/merged-cells';
import { drawingState, missingTabs, type DraftChoice, type Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';

export type Planner = (snapshot: Snapshot) => Plan | Blocked | Asking;

const REWOUND =
  'It has fewer entries than when it was last written, as after deleting rows or restoring an old ' +
  'version. Undo that, or click Hive War → Set up league to go on from here.';

/** The League Master's link sees no cells, so it is told which game's card to open. */
function onCard({ remote, league, desk }: Snapshot, problem: Problem): Problem {
  const row = (remote ? desk.results() : []).find(
    ({ cells, problems, misplaced }) =>
      !misplaced &&
      [...Object.values(cells), ...problems.map(({ where }) => where)].includes(problem.where),
  );
  return row && openCard(league, desk, row.id)
    ? { ...problem, where: `Matches, ${row.id}`, cause: problem.cause.replace(`${row.id}: `, '') }
    : problem;
}

/** Every problem at once, or the plan. What `suspect` finds is listed first, as it may explain the rest. */
export function planned(
  snapshot: Snapshot,
  planner: Planner,
  suspect: (snapshot: Snapshot) => Problem[] = () => [],
): Plan | Asking {
  if (drawingState(snapshot) === 'rewound')
    throw new Refused([{ where: 'Journal', cause: REWOUND }]);
  const missing = missingTabs(snapshot);
  const plan = missing.length > 0 ? { problems: missing } : planner(snapshot);
  const problems = [...suspect(snapshot), ...snapshot.problems];
  if ('problems' in plan)
    throw new Refused([...problems, ...plan.problems.map((it) => onCard(snapshot, it))]);
  if (problems.length > 0)
    throw new Refused([...problems, ...('illegal' in plan ? plan.illegal : [])]);
  return plan;
}

/** Merged cells are looked for before a step is confirmed, to keep its commit short. */
export function previewed(snapshot: Snapshot, planner: Planner): Plan | Asking {
  snapshot.book.keepSheets();
  return planned(snapshot, planner, mergesUnderStep);
}

/** For a step that nobody is there to answer questions about. */
export function decided(plan: Plan | Asking): Plan {
  if ('questions' in plan)
    throw new Refused(plan.questions.map(({ title }) => ({ where: '', cause: title })));
  return plan;
}

/** All that taking a step changes. `snapshot` was read with `choice`. */
export function stepChanges(snapshot: Snapshot, plan: Plan, choice?: DraftChoice): Changes {
  const { entries, dates, bookings = [] } = plan;
  const moved = dates ? movingDates(snapshot, dates, choice) : { confirmed: snapshot };
  const undoes = entries.some(({ kind }) => kind === 'undo');
  const movesOn = hasStarted(snapshot.league) && (undoes || entries.some(isStep));
  const cells = [
    ...(moved.cells ?? []),
    ...(undoes ? restoringMap(snapshot, entries) : []),
    ...(movesOn || bookings.length > 0 ? onResults(snapshot, bookings) : []),
  ];
  return { ...moved, cells, entries };
}
