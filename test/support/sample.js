import { playSeason } from '../../src/cli/play/play-season';
import { readSeasonFolder } from '../../src/cli/season-folder';
import { League, SPIREMASTERS } from './league';

/** The sample season with its story and `SPIREMASTERS`, played to its end or `until`, with the picture off. */
export function samplePlayed(until) {
  const season = readSeasonFolder('dist/sample', []);
  const factions = season.factions.map((it) => ({ ...it, spiremaster: SPIREMASTERS[it.name] }));
  const league = League.blank();
  const { problems } = playSeason(league.host, { ...season, factions }, { until, unseen: true });
  expect(problems).toEqual([]);
  return league;
}
