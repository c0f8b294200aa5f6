import { fits, SUPPLY_CACHE, type Board } from './board';
import { switchedOff, type HouseBook, type HouseObjective, type Objective } from './house';
import type { Settings } from './settings';

/** E3, by name. */
const OBJECTIVES = {
  Domination: ({ dominationCaches: needs, dominationDp: dp }) => ({
    goal: 'Hold',
    subject: [SUPPLY_CACHE],
    needs,
    dp,
  }),
  Blitz: ({ blitzCaptures: needs, blitzDp: dp }) => ({ goal: 'Capture', subject: [], needs, dp }),
  Assault: ({ assaultFobs: needs, assaultDp: dp }) => ({
    goal: 'Build',
    subject: 'FOB',
    needs,
    dp,
  }),
} satisfies Record<string, (settings: Settings) => Objective>;

/** The name of one of the book's, or of a club's own objective. */
export type TacOps = string;
export const BOOK_TACOPS: readonly TacOps[] = Object.keys(OBJECTIVES);

/** Those that have a row. */
export const listedObjectives = (book: HouseBook | undefined): HouseObjective[] =>
  book?.objectives.filter(({ withdrawn }) => !withdrawn) ?? [];

/** E3, H11 and H12: those that can be chosen. */
export function tacOpsOffered(book: HouseBook | undefined): TacOps[] {
  return [
    ...BOOK_TACOPS.filter((it) => !switchedOff(book, it)),
    ...listedObjectives(book).map(({ name }) => name),
  ];
}

/** Those that can score. One that is switched off or withdrawn still does, for whoever chose it before. */
export const tacOpsKnown = ({ objectives }: HouseBook): TacOps[] => [
  ...BOOK_TACOPS,
  ...objectives.map(({ name }) => name),
];

/** Null for none, or for an objective that was removed before the start. */
export function objectiveOf(
  { settings, house }: { readonly settings: Settings; readonly house?: HouseBook },
  tacOps: TacOps | null,
): Objective | null {
  return tacOps !== null && BOOK_TACOPS.includes(tacOps)
    ? OBJECTIVES[tacOps as keyof typeof OBJECTIVES](settings)
    : (house?.objectives.find(({ name }) => name === tacOps) ?? null);
}

/** The most that this map lets anyone have of what an objective counts. */
export function mostPossible(board: Board, objective: Objective): number {
  if (objective.goal === 'Win') return Infinity;
  const subject = objective.goal === 'Build' ? [] : objective.subject;
  return [...board.keys()].filter((it) => fits(board, it, subject)).length;
}
