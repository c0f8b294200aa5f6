import type { Problem } from '../../input/problem';
import { Refused } from '../../input/refused';
import type { EntryKind } from '../../league/journal/entries';
import { RECON } from '../../league/setup/read-map';
import { ON_PAPER } from '../../league/steps/close';
import { lastCycle, type Season, type Sourced } from '../../season/season';
import { orderCells, spendingCells } from '../../season/season-desk';
import type { Typist, TypedLine } from './desk';
import { typeMatches, typeRecon } from './results';
import { spiremasterOf } from './set-up';

/**
 * A cycle's steps: it is 'open' with nothing typed, its orders are 'typed' and then 'revealed', its
 * matches are 'played' (At Dawn is recorded and the scores are typed), the map is 'settled', and it
 * is 'closed'. Where nobody owes Recon, one click does the last two and 'settled' is passed over.
 */
export const STEPS = ['open', 'typed', 'revealed', 'played', 'settled', 'closed'] as const;
export type PlayStep = (typeof STEPS)[number];

type FactionEntry = TypedLine & { readonly faction: string };

function typeOnFactionTabs(desk: Typist, season: Season, entries: readonly FactionEntry[]): void {
  for (const faction of season.factions) {
    // A faction that is called "Players", say, cannot have a tab of just that name.
    const marked = `${faction.name} (Hive War)`;
    const tab = desk.host.tabNames().includes(marked) ? marked : faction.name;
    const own = entries.filter((entry) => entry.faction === faction.name);
    desk.append(tab, own, spiremasterOf(desk, faction));
  }
}

interface Previewed {
  readonly warnings: readonly Problem[];
  readonly illegal: readonly Problem[];
  readonly takes: readonly EntryKind[];
  readonly fingerprint: string;
}

/** Previews Resolve Cycle, and confirms it if `wanted` agrees. Gives the steps that it offered. */
function resolve(
  desk: Typist,
  cycle: number,
  wanted: (takes: readonly EntryKind[]) => boolean = () => true,
): readonly EntryKind[] {
  const [step, where] = [{ kind: 'next' }, `Cycle ${cycle}`];
  const answers = { [ON_PAPER]: true };
  const preview = desk.ask<Previewed>('previewStep', { step, answers }, where);
  const { illegal, takes, fingerprint } = preview;
  if (illegal.length > 0) throw new Refused(desk.traced(illegal, where));
  if (!wanted(takes)) return takes;
  const warnings = preview.warnings.filter(({ code }) => code !== 'forecast');
  desk.warnings.push(...desk.traced(warnings, where));
  desk.ask('takeStep', { step, answers, fingerprint }, where);
  // C7: the click may only have voided what was still postponed.
  return takes.includes('ruling') ? resolve(desk, cycle, wanted) : takes;
}

/** For a click while results are missing, when only complaints about these rows are faults. */
function minding(rows: readonly Sourced[], click: () => unknown): void {
  try {
    click();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const mine = (problem: Problem): boolean => rows.some(({ where }) => where === problem.where);
    if (error.problems.some(mine)) throw new Refused(error.problems.filter(mine));
  }
}

/** Plays one open cycle as far as the season tells of it, pausing after each step. */
export function* playCycle(desk: Typist, season: Season, cycle: number): Generator<PlayStep> {
  const ofCycle = <T extends { cycle: number }>(all: readonly T[]): T[] =>
    all.filter((it) => it.cycle === cycle);
  const orders = ofCycle(season.orders).map((it) => ({ ...it, cells: orderCells(it) }));
  const secret = orders.filter(({ action }) => action !== 'At Dawn');
  const atDawn = orders.filter(({ action }) => action === 'At Dawn');
  const spending = ofCycle(season.spending).map((it) => ({ ...it, cells: spendingCells(it) }));
  const matches = ofCycle(season.games).filter(({ location }) => location !== RECON);
  const recon = ofCycle(season.games).filter(({ location, score }) => location === RECON && score);
  const typeForClose = (): void => {
    typeRecon(desk, cycle, recon);
    typeOnFactionTabs(desk, season, spending);
  };

  typeOnFactionTabs(desk, season, secret);
  yield 'typed';
  resolve(desk, cycle);
  yield 'revealed';

  // B7: At Dawn covers only the matches still to be played, so it goes in before any score.
  typeOnFactionTabs(desk, season, atDawn);
  if (atDawn.length > 0) minding(atDawn, () => resolve(desk, cycle, (takes) => takes.length === 0));
  const unplayed = typeMatches(desk, cycle, matches);
  if (unplayed.length > 0) {
    if (cycle < lastCycle(season)) throw new Refused(unplayed);
    typeForClose();
    // The add-on will refuse, and in doing so checks the results that are in.
    return minding(
      matches.filter(({ score }) => score),
      () => resolve(desk, cycle, () => false),
    );
  }
  yield 'played';

  // If nobody owes Recon this click would close the cycle too, before all of it is typed.
  const more = recon.length + spending.length > 0;
  const settled = !resolve(desk, cycle, (takes) => !more || !takes.includes('closed')).includes(
    'closed',
  );
  if (settled) yield 'settled';
  if (settled || more) {
    typeForClose();
    resolve(desk, cycle);
  }
  yield 'closed';
}

export interface Stage {
  readonly cycle: number;
  readonly step: PlayStep;
}
