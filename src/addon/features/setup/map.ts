import * as v from 'valibot';
import { same } from '../../../input/data';
import type { Problem } from '../../../input/problem';
import { fold, tidy } from '../../../input/text';
import { FOUNDING, type Entry } from '../../../league/journal/entries';
import { foldEntries } from '../../../league/journal/fold';
import { hasStarted } from '../../../league/journal/league';
import { LIMITS } from '../../../league/setup/limits';
import { knownAs, numberOf, respelt, type Register } from '../../../league/setup/names';
import { locationRows, soundLocations } from '../../../league/setup/read-map';
import { many } from '../../../league/setup/schema';
import type { Keyword } from '../../../league/setup/setup';
import { whyNoReason } from '../../../league/text/reason';
import type { Selection } from '../../../league/steps/setup-changes';
import { checkMap } from '../../../league/text/check-map';
import { mapDigest } from '../../../league/text/map-digest';
import { boardOf, homesOf, type Location } from '../../../rules/board';
import { homeRegion } from '../../../rules/start';
import { replacingNumbered, rowEdits } from '../../../sheet/edit-rows';
import { layoutOf } from '../../../sheet/layout';
import { mergesInTable } from '../../../sheet/merges';
import { NUMBER_COLUMN } from '../../../sheet/numbers';
import type { Change } from '../../../sheet/tab';
import { FACTIONS } from '../../../sheet/tabs/factions';
import { JOURNAL } from '../../../sheet/tabs/journal';
import { LOCATIONS } from '../../../sheet/tabs/locations';
import { keywordRow, SETTINGS } from '../../../sheet/tabs/settings';
import { call, GARBLED, listOf, NAME, NOTHING, TEXT, WHOLE } from '../../access/call';
import { MASTERS } from '../../access/gates';
import type { Changes, Typing } from '../../store/changes';
import { put, type Put } from '../../store/properties';
import { SKETCHED_LOCATION } from '../../store/property-kinds';
import { drawingState, type Snapshot } from '../../store/snapshot';
import { Refused } from '../../../input/refused';
import { requireNothingWaiting, retyping, supposing } from '../../store/retype';

const MOST_KEYWORDS = 40;

const SKETCHED = v.object({
  ...SKETCHED_LOCATION.entries,
  /** The number of the Location that it was when the editor opened; none for a new one. */
  no: v.optional(WHOLE),
  links: listOf(TEXT, LIMITS.locations),
});

const KEYWORD_ROW = v.object({
  name: v.pipe(NAME, v.nonEmpty()),
  effect: v.pipe(TEXT, v.maxLength(LIMITS.reasonChars)),
});

const rowName = (keyword: Keyword): string => String(keywordRow(keyword).Setting);

function keywordChanges({ book, league }: Snapshot, keywords: readonly Keyword[]): Change[] {
  const byName = new Map(keywords.map((it) => [fold(it.name), it]));
  const gone = league.setup.keywords.filter(({ name }) => !byName.has(fold(name)));
  const edits = [
    ...gone.map((it) => ({ name: rowName(it), cells: { Setting: '', Value: '', Meaning: '' } })),
    ...[...byName.values()].map((it) => ({ name: rowName(it), cells: keywordRow(it) })),
  ];
  return rowEdits(book, SETTINGS, edits);
}

/** Before the start: a faction whose home is gone gets a free one, and picks its structures again. */
function rehousing(
  { book, league }: Snapshot,
  locations: readonly Location[],
  names: Register,
): Change[] {
  const board = boardOf(locations);
  const foundings = respelt(many(FOUNDING), league.foundings, league.names, names);
  const free = homesOf(board).filter((home) => !foundings.some((it) => it.home === home));
  const edits = foundings.map(({ name, home, bonus, bonusLocations }) => {
    const region = homeRegion(board, home);
    const stands = bonusLocations.length > 0 && bonusLocations.every((it) => region.includes(it));
    const builds =
      bonus !== null && bonus !== 'Stockpile' && !stands
        ? { 'Starting Bonus': '', 'Bonus Locations': '' }
        : { 'Bonus Locations': bonusLocations.join(', ') };
    return { name, cells: { Home: region.length > 0 ? home : (free.shift() ?? ''), ...builds } };
  });
  return rowEdits(book, FACTIONS, edits);
}

/** What could not be read on Locations is not in the editor, and saving would write over it. */
function requireSavable(snapshot: Snapshot, reason: string): void {
  const { book, league } = snapshot;
  const problems: Problem[] = [];
  const grid = book.grid(LOCATIONS.key);
  if (grid) soundLocations(grid, league.names, problems);
  const fault =
    drawingState(snapshot) === 'rewound'
      ? 'The Journal has lost entries. Click Repair first.'
      : whyNoReason(reason);
  if (fault && hasStarted(league)) problems.push({ where: '', cause: fault });
  for (const tab of [LOCATIONS, SETTINGS, FACTIONS, JOURNAL])
    problems.push(...mergesInTable(book, tab));
  if (problems.length > 0) throw new Refused(problems);
}

/** If an undo takes back a change to the map, Locations goes back too. */
export function restoringMap(snapshot: Snapshot, undo: readonly Entry[]): Typing[] {
  const { book, league } = snapshot;
  const after = foldEntries([...snapshot.entries, ...undo]);
  if (!after || same(after.setup.locations, league.setup.locations)) return [];
  const rows = locationRows(after.setup.locations).map((row) => ({
    ...row,
    [NUMBER_COLUMN.header]: numberOf(league.names, 'location', String(row.Location)),
  }));
  const keywords = after.setup.keywords.map((it) => ({ name: rowName(it), cells: keywordRow(it) }));
  return [
    [LOCATIONS, replacingNumbered(book, LOCATIONS, NUMBER_COLUMN.header, rows)],
    [SETTINGS, rowEdits(book, SETTINGS, keywords)],
  ];
}

/** Before the start no Journal has the map, so one that loses a Location is kept, with as many earlier ones as fit. */
function keepingMap({ properties, league }: Snapshot, next: readonly Location[]): Put[] {
  const { locations, keywords } = league.setup;
  if (locations.every(({ name }) => next.some((it) => it.name === name))) return [];
  const map = { locations, keywords };
  const earlier = (properties.get('earlierMaps', 1) ?? []).filter(
    (it) => mapDigest(it) !== mapDigest(map),
  );
  let room = LIMITS.locations;
  return [
    put(
      'earlierMaps',
      [map, ...earlier].filter((it) => (room -= it.locations.length) >= 0),
      1,
    ),
  ];
}

export const MAP_CALLS = {
  earlierMaps: call({
    gate: MASTERS,
    args: NOTHING,
    readBare: ({ properties }) => properties.get('earlierMaps', 1) ?? [],
  }),

  saveMap: call({
    gate: MASTERS,
    args: v.object({
      locations: listOf(SKETCHED, LIMITS.locations),
      keywords: listOf(KEYWORD_ROW, MOST_KEYWORDS),
      /** The digest of the map from which this one was drawn. */
      base: v.optional(TEXT),
      reason: TEXT,
    }),
    decide(snapshot, args): Changes {
      const { book, league } = snapshot;
      const problems: Problem[] = [];
      const locations = checkMap(args.locations, problems);
      if (!locations) throw new Refused(problems);
      const saved = mapDigest(league.setup);
      if ((args.base ?? saved) !== saved && mapDigest({ ...args, locations }) !== saved)
        throw new Refused('The map on Locations has changed since you began to draw.', 'stale');
      const numbers = new Map(args.locations.map(({ name, no }) => [tidy(name), no]));
      const sure = locations.flatMap(({ name }) => {
        const no = numbers.get(name);
        return no && knownAs(league.names, 'location', no)
          ? { kind: 'location' as const, no, name }
          : [];
      });
      if (new Set(sure.map(({ no }) => no)).size < sure.length) throw new Refused(GARBLED);
      const rows = locationRows(locations).map((row) => ({
        ...row,
        [NUMBER_COLUMN.header]: sure.find(({ name }) => name === row.Location)?.no ?? '',
      }));
      if (
        locations.some(({ terrain }) => terrain) &&
        !layoutOf(book, LOCATIONS).columns.some(({ header }) => header === 'Terrain')
      )
        throw new Refused(
          'Locations has no Terrain column yet. Click Hive War → Set up league, and save again.',
        );
      const changes = replacingNumbered(book, LOCATIONS, NUMBER_COLUMN.header, rows);
      requireSavable(snapshot, args.reason);
      requireNothingWaiting(snapshot, LOCATIONS, 'locations', changes);
      const typings: Typing[] = [
        [LOCATIONS, changes],
        [SETTINGS, keywordChanges(snapshot, args.keywords)],
      ];
      const shown = new Set(args.keywords.map(({ name }) => fold(name)));
      const select: Selection = (prompt, typed) => ({
        ...prompt,
        locations: typed.locations,
        keywords: typed.keywords.filter(({ name }) => shown.has(fold(name))),
      });
      // The editor knows which Location each is, so none is taken for another.
      const fresh = locations
        .filter(({ name }) => !sure.some((it) => it.name === name))
        .map(({ name }) => {
          const known = knownAs(league.names, 'location', name);
          const free = known?.name === name && !sure.some(({ no }) => no === known.no);
          return { kind: 'location' as const, name, no: free ? known.no : 0 };
        });
      const choice = { sure: [...sure, ...fresh], select };
      if (hasStarted(league)) return retyping(snapshot, typings, choice, tidy(args.reason));

      const { names } = supposing(snapshot, typings, choice).league;
      typings.push([FACTIONS, rehousing(snapshot, locations, names)]);
      // A map may come before its factions. Those that it has no home for are then shown on their tab.
      const homeless = supposing(snapshot, typings, choice).problems.filter(
        ({ where }) =>
          homesOf(boardOf(locations)).length < league.factions.length &&
          where.includes(book.grid(FACTIONS.key)?.name ?? FACTIONS.title),
      );
      const knowing = { ...snapshot, problems: [...snapshot.problems, ...homeless] };
      return { ...retyping(knowing, typings, choice), properties: keepingMap(snapshot, locations) };
    },
  }),
};
