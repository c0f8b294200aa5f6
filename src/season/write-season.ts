// The page runs this, so it is no part of the server's bundle.
import { same } from '../input/data';
import type { Names } from '../input/text';
import type { Booking } from '../league/games/desk';
import { reconSides } from '../league/games/line-ups';
import type { Drawn, Entry, Ruling, Settled, Requisition } from '../league/journal/entries';
import { advance, foldEntries } from '../league/journal/fold';
import { parseGameId } from '../league/journal/game-ids';
import { momentAt, playerNames, type League } from '../league/journal/league';
import { BRIEFING_HEADERS } from '../league/setup/briefing';
import { RECON } from '../league/setup/read-map';
import { CORE_OFFERS, offerRows } from '../league/setup/price-list';
import { bookNotes, noteRows } from '../league/setup/rules-text';
import { STRUCTURE_NAMES } from '../league/setup/vocabulary';
import {
  HOUSE_FILES,
  rowName,
  SEASON_COLUMNS,
  SEASON_FILES,
  SETUP_FILES,
  type SeasonFile,
  type SetupFile,
} from './files';
import { momentOf } from './plan-season';
import { PHASES } from './season';
import { gameCells, orderCells } from './season-desk';
import { withoutAddresses } from './whole-season';

type Value = string | number;
type FileLine = Partial<Record<string, Value>>;
export type SetupRows = Readonly<Record<SetupFile, readonly FileLine[]>>;

/** `asTyped` is its row on Results, if that cannot be read. */
type TypedBooking = Booking & { readonly asTyped?: FileLine };

/** All of it is public: the Journal's entries that count, and what is typed on Results. */
export interface SeasonRecord {
  readonly entries: readonly Entry[];
  /** The League Master's tabs at the start, and after each change to the set-up. */
  readonly setups: readonly SetupRows[];
  readonly bookings: readonly TypedBooking[];
  readonly stories: readonly FileLine[];
  /** The text of Season.json. */
  readonly whole: string;
  /** What is typed and is left out, or cannot be read. */
  readonly warnings: readonly string[];
}

function amountCells({ faction, player, rp, reason }: Requisition): FileLine {
  return { Faction: faction, Player: player, RP: rp, Reason: reason };
}

function changeLines(
  file: SetupFile,
  old: readonly FileLine[],
  now: readonly FileLine[],
): FileLine[] {
  const keyOf = (cells: FileLine): Value => cells['No.'] ?? rowName(file, cells);
  const removed = old.filter((was) => !now.some((it) => keyOf(it) === keyOf(was)));
  return [
    ...removed.map((was) => ({ Tab: file, Row: rowName(file, was), Value: 'Removed' })),
    ...now.flatMap((cells) => {
      const was = old.find((it) => keyOf(it) === keyOf(cells));
      return Object.entries(cells)
        .filter(
          ([header, value]) =>
            !['Meaning', 'Lasting No.', 'Line'].includes(header) && value !== (was?.[header] ?? ''),
        )
        .map(([Column, Value]) => ({ Tab: file, Row: rowName(file, was ?? cells), Column, Value }));
    }),
  ];
}

function resultCells(booking: Partial<TypedBooking>, players: Names): FileLine {
  const [cells, { asTyped }] = [gameCells(booking, players), booking];
  return asTyped ? Object.fromEntries(Object.keys(cells).map((it) => [it, asTyped[it]])) : cells;
}

function rulingCells(ruling: Ruling, players: Names): FileLine {
  const line = (Subject: Value, Value?: Value): FileLine => ({
    Ruling: ruling.what,
    Subject,
    Value,
  });
  switch (ruling.what) {
    case 'Holder':
      return line(ruling.location, ruling.faction ?? 'Nobody');
    case 'Structure':
      return {
        ...line(ruling.location, ruling.stands ? 'Yes' : 'No'),
        Ruling: STRUCTURE_NAMES[ruling.structure],
      };
    case 'Advantage':
      return line(ruling.match.id, ruling.match.advantage ?? 'Nobody');
    case 'Score':
      return {
        ...line(ruling.game.id),
        ...gameCells({ ...ruling.game, score: ruling.game }, players),
      };
    case 'Record':
      return line(ruling.cycle);
    default:
      return line(ruling.faction, `${ruling.change < 0 ? '' : '+'}${ruling.change}`);
  }
}

/** One line a game. What is learnt of it later is laid over what was known. */
class Games {
  readonly lines = new Map<string, FileLine>();

  constructor(private readonly players: Names) {}

  note({ id, mission, deployment }: Drawn, cells: FileLine): void {
    const key = id || `row ${this.lines.size}`;
    const drawn = { Match: id, Mission: mission, Deployment: deployment };
    this.lines.set(key, { ...this.lines.get(key), ...drawn, ...cells });
  }

  noteRecon(
    league: League,
    game: Drawn & Pick<Booking, 'attackerPlayers' | 'defenderPlayers'> & Partial<TypedBooking>,
    { attacker, defender } = reconSides(league, game),
  ): void {
    if (!game.asTyped && !(attacker && defender)) return;
    this.note(game, {
      Cycle: league.cycle,
      Location: RECON,
      Attacker: attacker,
      Defender: defender,
      Date: game.date ?? '',
      ...resultCells(game, this.players),
    });
  }
}

/** Each file of a season folder, without its ".csv", as a header and rows. */
export function seasonTables(record: SeasonRecord): Record<string, Value[][]> {
  const { entries, setups, bookings, stories } = record;
  const start = foldEntries(entries.slice(0, 1));
  const end = foldEntries(entries);
  const [first, ...later] = setups;
  if (!start || !end || !first) throw new Error('The Journal does not start the league.');
  const given: Partial<Record<SeasonFile, readonly FileLine[]>> = { ...first, Stories: stories };
  const lines = new Map(SEASON_FILES.map((file) => [file, [...(given[file] ?? [])]]));
  const add = (file: SeasonFile, line: FileLine): void => void lines.get(file)?.push(line);
  const players = playerNames(end);
  const games = new Games(players);
  const scored = new Map<Value | undefined, FileLine>();
  const noteScored = ({ cycle, scores }: Pick<Settled, 'cycle' | 'scores'>): void => {
    for (const { faction, tacOps } of scores) {
      const earliest = Math.min(cycle, Number(scored.get(faction)?.['TacOps Cycle'] ?? cycle));
      if (tacOps) scored.set(faction, { TacOps: tacOps, 'TacOps Cycle': earliest });
    }
  };
  let [league, tabs] = [start, first];
  entries.slice(1).forEach((entry, index) => {
    const { cycle: Cycle, phase: Phase } = momentOf(league);
    const when = { Cycle, Phase, Sequence: index + 1 };
    const before = league;
    league = advance(before, [entry]);
    // What stood through an undo lies before steps that it followed, and they must be played first.
    const madeAt = (moment = 0): FileLine => {
      const at = Math.min(Math.max(moment, momentAt(before)), momentAt(end));
      return {
        ...when,
        Cycle: Math.floor(at / PHASES.length) + 1,
        Phase: PHASES[at % PHASES.length],
      };
    };
    switch (entry.kind) {
      case 'setup': {
        const old = tabs;
        tabs = later.shift() ?? old;
        const movedAt = ({ Tab, Row, Column }: FileLine): number | undefined =>
          Tab === 'Players' && Column === 'Faction'
            ? entry.changes.players?.find(({ name }) => name === Row)?.formerFactions.slice(-1)[0]
                ?.until
            : undefined;
        for (const it of SETUP_FILES.flatMap((file) => changeLines(file, old[file], tabs[file])))
          add('Changes', { ...madeAt(movedAt(it)), ...it });
        return;
      }
      case 'revealed':
        for (const it of entry.matches)
          games.note(it, {
            Cycle,
            Location: it.location,
            From: it.from,
            Attacker: it.attacker,
            Defender: it.defender,
          });
        for (const it of entry.orders)
          add('Actions', { ...orderCells({ ...it, cycle: Cycle }), Faction: it.faction });
        return;
      case 'atDawn':
        return add('Actions', {
          ...when,
          Faction: entry.order.faction,
          Action: 'At Dawn',
          Target: entry.order.target,
          Fortifies: entry.matches.join(', '),
        });
      case 'settled':
        for (const it of entry.games)
          games.note(it, { Date: it.date ?? '', ...resultCells({ ...it, score: it }, players) });
        for (const it of entry.pairings) {
          const [one, other] = it.players;
          games.noteRecon(before, { ...it, attackerPlayers: [one], defenderPlayers: [other] });
        }
        return noteScored(entry);
      case 'closed':
        for (const it of entry.games) games.noteRecon(before, { ...it, score: it }, it);
        for (const it of entry.earned ?? []) add('Earned', { Cycle, ...amountCells(it) });
        for (const it of entry.requisitions) add('Spending', { Cycle, ...amountCells(it) });
        return;
      case 'spent':
        return add('Spending', { ...madeAt(entry.moment), ...amountCells(entry.requisition) });
      case 'ruling':
        for (const it of entry.rulings) {
          if (it.what === 'Advantage') games.note(it.match, {});
          if (it.what === 'Record') noteScored(it);
          add('Rulings', { ...when, ...rulingCells(it, players), Reason: entry.reason });
        }
    }
  });
  for (const it of bookings) {
    if (it.id === '' || parseGameId(it.id)?.recon) games.noteRecon(league, it);
    else if (league.phase === 'matches' && games.lines.has(it.id))
      games.note(it, { Date: it.date ?? '', ...resultCells(it, players) });
  }
  const { cycle: Cycle, phase: Phase } = momentOf(league);
  add('Progress', { Cycle, Phase, Champion: league.crowned?.champion, How: league.crowned?.how });
  lines.set('Results', [...games.lines.values()]);
  lines.set(
    'Factions',
    first.Factions.map((it) => ({
      ...it,
      Spiremaster: '',
      'Spiremaster Name': it.Spiremaster,
      ...scored.get(it.Faction),
    })),
  );
  const briefed = first.Missions.some((line) => BRIEFING_HEADERS.some((it) => line[it]));
  const unbriefed: readonly string[] = briefed ? [] : BRIEFING_HEADERS;
  const usual: Partial<SetupRows> = {
    RulesText: noteRows(bookNotes()),
    Requisitions: offerRows(CORE_OFFERS),
  };
  // An emptied text or list has a file with only its header.
  const isUsed = (file: SeasonFile): boolean =>
    file === 'RulesText' || file === 'Requisitions'
      ? setups.some((it) => !same(it[file], usual[file]))
      : !HOUSE_FILES.includes(file) || !!lines.get(file)?.length;
  return Object.fromEntries(
    SEASON_FILES.filter(isUsed).map((file) => {
      const headers = SEASON_COLUMNS[file]
        .map(({ header }) => header)
        .filter((it) => file !== 'Missions' || !unbriefed.includes(it));
      const rows = (lines.get(file) ?? []).map((line) =>
        headers.map((it) => withoutAddresses(line[it] ?? '')),
      );
      return [file, [headers, ...rows]];
    }),
  );
}
