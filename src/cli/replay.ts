import { join } from 'node:path';
import { Host } from '../host';
import type { Problem } from '../input/problem';
import { Refused } from '../input/refused';
import { RECON } from '../league/setup/read-map';
import type { Season } from '../season/season';
import type { Command } from './command';
import { leagueOf, outcomeIn, outcomeText } from './outcome';
import { playSeason } from './play/play-season';
import { openRecorded, readSource } from './source';

const LEAGUE_MASTER = 'league-master@example.invalid';

interface Replayed {
  readonly host: Host;
  readonly season?: Season;
  readonly warnings: readonly Problem[];
}

/** A season played through the built add-on, or an exported or downloaded league opened in it. */
export async function replayed(path: string): Promise<Replayed> {
  const unread: Problem[] = [];
  const source = await readSource(path, unread);
  if (!source) throw new Refused(unread);
  const project = join(__dirname, 'addon');
  const host = new Host({ project, owner: LEAGUE_MASTER });

  if ('path' in source) return openRecorded(project, host, source);
  const { reached, problems, warnings } = playSeason(host, source.season, { unseen: true });
  if (!reached || problems.length > 0) throw new Refused(problems);
  return { host, ...source, warnings };
}

function uncounted({ games, spending, extension }: Season, closed: number): Problem[] {
  const recon = games.filter(({ location, score }) => location === RECON && score);
  return (extension ? [] : [...recon, ...spending])
    .filter(({ cycle }) => cycle > closed)
    .map(({ where, cycle }) => ({
      where,
      cause: `Cycle ${cycle} has not closed, so this does not count yet.`,
    }));
}

export const replay: Command = {
  operands: 'DIR',
  summary: 'play a season folder or an .xlsx through the add-on and print the standings',
  async run([path = '']) {
    const { host, season, warnings } = await replayed(path);
    const league = leagueOf(host.as(LEAGUE_MASTER));
    const outcome = outcomeIn(league);
    return {
      json: outcome,
      text: outcomeText(outcome, league),
      warnings: [...warnings, ...(season ? uncounted(season, outcome.cycles.length) : [])],
    };
  },
};
