import type { Desk } from '../games/desk';
import { countsFrom, lostPledge } from '../games/sealing';
import type { Entry } from '../journal/entries';
import { factionNames, hasStarted, type League } from '../journal/league';
import type { Question } from './plan';

interface LateTacOps {
  readonly question: Question;
  /** The League Master's answer, as the Journal records it. */
  entry(allowed: boolean): Entry;
}

/** M6: each TacOps that was sealed after the first reveal, and on which the League Master has yet to rule, unseen. */
export function lateTacOps(league: League, desk: Desk): LateTacOps[] {
  return factionNames(league).flatMap((faction) => {
    const seal = desk.tacOps(faction);
    if (!seal || countsFrom(league, seal) !== undefined) return [];
    const lost =
      lostPledge(league, desk, faction) !== null || (hasStarted(league) && !league.pledgesKnown);
    const from = league.cycle + (lost ? 0 : 1);
    const why = lost
      ? `${faction} has sealed its TacOps again, and nothing proves that it is the one that it chose at the start. Ask its Spiremaster.`
      : `${faction} had no TacOps at the first reveal, and has sealed one since, on ${seal.sealedAt}.`;
    return {
      question: {
        id: `tacops ${seal.receipt}`,
        title: `Allow the TacOps of ${faction}?`,
        lines: [
          why,
          `Yes: it counts from cycle ${from} on. You are not shown it.`,
          'No: it does not count.',
        ],
      },
      entry: (allowed: boolean): Entry => ({
        kind: 'pledged',
        cycle: league.cycle,
        faction,
        receipt: seal.receipt,
        from: allowed ? from : null,
      }),
    };
  });
}
