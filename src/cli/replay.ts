import { join } from 'node:path';
import type { Problem } from '../input/problem';
import { RECON } from '../league/setup/read-map';
import type { Season } from '../season/season';
import type { Command } from './command';
import { leagueOf, outcomeIn, outcomeText } from './outcome';
import { open, readSource, type Opened } from './source';

/** A season played through the built add-on, or an exported or downloaded league opened in it. */
export async function replayed(path: string): Promise<Opened & { readonly season?: Season }> {
  const source = await readSource(path);
  return { ...source, ...open({ project: join(__dirname, 'addon') }, source, { unseen: true }) };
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
    const league = leagueOf(host.as(host.owner));
    const outcome = outcomeIn(league);
    return {
      json: outcome,
      text: outcomeText(outcome, league),
      warnings: [...warnings, ...(season ? uncounted(season, outcome.cycles.length) : [])],
    };
  },
};
