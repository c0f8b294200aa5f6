import type { Problem } from '../../input/problem';
import { Names } from '../../input/text';
import { RECON } from '../../league/setup/read-map';
import { matchText, pairResults, type MatchKey } from '../../season/pair-results';
import type { SeasonGame } from '../../season/season';
import { gameCells } from '../../season/season-desk';
import { sound } from '../files';
import type { Typist, TypedLine, SheetRow } from './desk';

const TAB = 'Results';
const DRAWN = ['Match', 'Cycle', 'Location', 'From', 'Attacker', 'Defender'];

const rosterOf = (desk: Typist): Names =>
  new Names(desk.rows('Players', ['Name']).map((row) => row.text('Name')));

const entryOf = (game: SeasonGame, roster: Names): TypedLine => ({
  where: game.where,
  cells: gameCells(game, roster),
});

function drawnRows(desk: Typist, cycle: number): SheetRow[] {
  return desk
    .rows(TAB, DRAWN)
    .filter((row) => row.text('Match') && row.text('Cycle') === String(cycle));
}

/** Types each game beside its match, and gives a problem for each match that still has no score. */
export function typeMatches(desk: Typist, cycle: number, games: readonly SeasonGame[]): Problem[] {
  const matches = drawnRows(desk, cycle).map((row): MatchKey & { row: number } => ({
    row: row.number,
    location: row.text('Location'),
    from: row.text('From'),
    attacker: row.text('Attacker'),
    defender: row.text('Defender'),
  }));
  const pairs = sound((strays) => pairResults(matches, games, strays));
  const roster = rosterOf(desk);
  desk.fill(
    TAB,
    pairs.flatMap(({ match, result }) =>
      result ? { ...entryOf(result, roster), row: match.row } : [],
    ),
  );
  return pairs
    .filter(({ result }) => !result?.score)
    .map(({ match, result }) => ({
      where: result?.where ?? 'Results.csv',
      cause: `Cycle ${cycle} has no result for ${matchText(match)}.`,
    }));
}

/** Types the Recon games over the add-on's suggested pairings, and any more below them. */
export function typeRecon(desk: Typist, cycle: number, games: readonly SeasonGame[]): void {
  const roster = rosterOf(desk);
  const entries = games.map((it) => entryOf(it, roster));
  const suggested = drawnRows(desk, cycle).filter((row) => row.text('Location') === RECON);
  const unused = { where: 'Results.csv', cells: gameCells({}, roster) };
  desk.fill(
    TAB,
    suggested.map(({ number }, index) => ({ ...(entries[index] ?? unused), row: number })),
  );
  desk.append(TAB, entries.slice(suggested.length), desk.leagueMaster, DRAWN);
}
