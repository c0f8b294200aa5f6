import type { Host } from '../../host';
import { type Problem } from '../../input/problem';
import { Refused } from '../../input/refused';
import { type Sent } from '../../season/files';
import { lastCycle, type Season } from '../../season/season';
import { ask } from '../ask';
import { Typist } from './desk';
import { playCycle, STEPS, type Stage } from './play-cycle';
import { setUp } from './set-up';
import { typeStories } from './stories';

export interface PlayOptions {
  /** Stops at the first step that is this one or later. */
  readonly until?: Stage;
  /** Turns the TacMap's picture off on Settings, for when nobody will look at the sheet. */
  readonly unseen?: boolean;
  /** Runs after each step. It may use the host, so long as it leaves the league at that step. */
  readonly after?: (point: Stage) => void;
}

export interface Play {
  /** The last step done; null if the league could not be set up. */
  readonly reached: Stage | null;
  /** Why the play stopped short, each at its row in the season's files. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Sets up a blank spreadsheet, and hands the files to Import season as its page would. */
export function importSeason(desk: Typist, { files }: { readonly files: Sent }): Stage {
  desk.setUp('Factions.csv');
  const reply = ask<Problem[]>(desk.leagueMaster, 'importSeason', { files });
  desk.warnings.push(...reply.value);
  const { cycle, phase } = reply.view.league;
  if (phase === 'matches') return { cycle, step: 'revealed' };
  if (phase === 'recon') return { cycle, step: 'settled' };
  return cycle > 1 ? { cycle: cycle - 1, step: 'closed' } : { cycle, step: 'open' };
}

function* playSteps(desk: Typist, season: Season, unseen: boolean): Generator<Stage> {
  if (season.extension) return yield importSeason(desk, season.extension);
  setUp(desk, season, unseen);
  for (let cycle = 1; cycle <= Math.max(1, lastCycle(season)); cycle++) {
    yield { cycle, step: 'open' };
    if (cycle > lastCycle(season)) return;
    for (const step of playCycle(desk, season, cycle)) yield { cycle, step };
  }
}

const rank = ({ cycle, step }: Stage): number => cycle * STEPS.length + STEPS.indexOf(step);

/**
 * Plays a season in a blank spreadsheet as people would, by its tabs and Resolve Cycle. The
 * host's owner is the League Master. An extended season goes in by Import season, as one step.
 * A fault in the add-on is thrown; bad input is returned.
 */
export function playSeason(
  host: Host,
  season: Season,
  { until, after, unseen = false }: PlayOptions = {},
): Play {
  // Nobody watches the tabs between steps.
  host.dropEditTriggers();
  const desk = new Typist(host);
  desk.unseen = unseen;
  let reached: Stage | null = null;
  try {
    for (reached of playSteps(desk, season, unseen)) {
      after?.(reached);
      if (until && rank(reached) >= rank(until)) break;
    }
    desk.unseen = false;
    if (!season.extension) typeStories(desk, season, reached);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { reached, problems: error.problems, warnings: desk.warnings };
  } finally {
    host.dropEditTriggers(false);
  }
  return { reached, problems: [], warnings: desk.warnings };
}
