import {
  playsUsual,
  scoringRules,
  settingUp,
  teamRules,
  whenAndWhere,
} from '../../league/text/briefing';
import { unscored, type Battle } from '../../cataclysm/battle';
import { bidText, nightText } from '../../cataclysm/bids';
import { extrasOf, forceOf, roleNotes, shareNotes } from '../../cataclysm/forces';
import { sizeOf } from '../../cataclysm/plan';
import { dayOf, scheduleOf, timeText } from '../../cataclysm/schedule';
import { heldBy, leadersOf, scoringTurns, totalsOf } from '../../cataclysm/scoring';
import { storedBattle, type StoredBattle } from '../../cataclysm/stored';
import { warningsOf } from '../../cataclysm/warnings';
import { layoutOf, layoutText } from '../../cataclysm/zones';
import { asciiJson, pieces } from '../../input/data';
import { listed } from '../../input/text';
import { digest } from '../../league/journal/receipts';
import { FORMAT } from '../../league/journal/stored';
import { writeBlock } from '../cells';
import { freezeRows } from '../merges';
import { styleHeader } from '../style';
import type { Sheet, SheetReader, Tab, TabColumn, Value } from '../tab';

const DRAWN = 'Change it under Hive War → The final → Open the final.';
const COLUMNS = [
  { header: 'Cataclysm', width: 110, note: DRAWN },
  { header: 'Who or when', width: 200, note: DRAWN },
  { header: 'What', width: 560, note: DRAWN },
  { header: 'Data', width: 60, note: 'The whole battle, for the add-on to read. Never edit it.' },
] as const satisfies readonly TabColumn[];

export const CATACLYSM: Tab = { key: 'cataclysm', title: 'Cataclysm', columns: COLUMNS };

/** A cell holds 50,000, but only 32,767 in a download for Excel. */
const CELL_CHARS = 30_000;
/** Each piece is found by its mark, wherever sorting or new rows have put it. */
const PIECE = /^piece(\d+):(.*)$/;

const joined = (...parts: (string | false | 0)[]): string => parts.filter(Boolean).join('; ');

function sections(battle: Battle): Record<string, Value[][]> {
  const { plan, order, night } = battle;
  const [layout, leaders] = [layoutOf(plan), leadersOf(plan, battle)];
  const day = dayOf(plan);
  const result = `${listed(leaders)} ${leaders.length > 1 ? 'tie' : 'wins'}.`;
  return {
    Battle: [
      [
        plan.title,
        `${sizeOf(plan)}: ${plan.pointsPerPlayer} points a player, ${plan.turns} turns. Unique units: ${plan.uniques}.`,
      ],
      ...(day ? [['When and where', whenAndWhere(day)]] : []),
      ['Table', layoutText(layout)],
      ...(unscored(battle).length === 0 ? [['Result', result]] : []),
    ],
    Warnings: warningsOf(battle, layout).map((it) => ['', it]),
    Forces: plan.alliances.flatMap((alliance, index) => {
      const force = forceOf(plan, alliance);
      const { name, points, shares } = force;
      const held = (player: string): string | false =>
        battle.credits.length > 0 && `markers held: ${heldBy(battle, name, player)}`;
      return [
        [`Zone ${index + 1}: ${name}`, joined(`${points} points`, ...extrasOf(force))],
        ...shares.map((it) => [
          `· ${it.name}`,
          joined(
            `${it.points} points`,
            ...shareNotes(it),
            ...roleNotes(alliance, it),
            held(it.name),
          ),
        ]),
      ];
    }),
    Schedule: scheduleOf(plan).map(({ start, item, minutes, each }) => [
      timeText(start),
      `${item}: ${minutes} min${each ? `, ${each} each` : ''}`,
    ]),
    Bids: [
      ...order.map((it) => [it.alliance, bidText(it)]),
      ...(night && playsUsual(plan, 'Nightfighting') ? [['Nightfighting', nightText(night)]] : []),
    ],
    Scores: (order.length > 0 ? totalsOf(plan, battle) : []).map((it) => [
      it.name,
      joined(
        `${it.vp} VP`,
        ...scoringTurns(plan).map((turn, index) => `turn ${turn}: ${it.primaries[index]}`),
        `secondaries: ${it.secondary}`,
      ),
    ]),
    Corrections: battle.corrections.map((it) => ['', it]),
    'Hold and Repel': [
      ['Setting up', `The lowest bid is first. ${settingUp(plan)}`.trim()],
      ...scoringRules(battle),
    ],
    'Team play': teamRules(battle),
  };
}

/** One write, so the tab holds either the old battle or the new one. */
export function writeBattle(sheet: Sheet, battle: Battle): void {
  // A cell must not start or end with a space.
  const json = asciiJson({ format: FORMAT, battle }).replace(/ /g, '\\u0020');
  const data = digest(json) + json;
  const parts = pieces(data, CELL_CHARS);
  const lines = Object.entries(sections(battle)).flatMap(([heading, rows]) =>
    rows.length > 0 ? [...rows.map((row, index) => [index === 0 ? heading : '', ...row]), []] : [],
  );
  const count = Math.max(lines.length, parts.length, sheet.getLastRow() - 1);
  const rows = Array.from({ length: count }, (_, index) => {
    const [heading = '', who = '', what = ''] = lines[index] ?? [];
    const piece = parts[index] ?? '';
    return [heading, who, what, piece && `piece${index}:${piece}`];
  });
  writeBlock(sheet, 0, 0, [COLUMNS.map(({ header }) => header), ...rows]);
}

/** It has no battle unless that is as it was written. */
export function readBattle(sheet: SheetReader): StoredBattle {
  const cells: unknown[][] = sheet.getDataRange().getValues();
  const found = new Map<number, string>();
  for (const cell of cells.flat()) {
    const [, index, piece] = PIECE.exec(String(cell)) ?? [];
    if (piece) found.set(Number(index), piece);
  }
  const data = Array.from(found, (_, index) => found.get(index)).join('');
  const json = data.slice(64);
  return storedBattle(data.slice(0, 64) === digest(json) ? JSON.parse(json) : null, FORMAT);
}

export function formatBattle(sheet: Sheet): void {
  const rows = sheet.getMaxRows();
  sheet.getRange(1, 1, rows, 3).setWrap(true).setVerticalAlignment('top');
  sheet.getRange(1, 1, rows, 1).setFontWeight('bold');
  sheet.getRange(1, 4, rows, 1).setWrap(false).setFontColor('#6b7280');
  const header = sheet.getRange(1, 1, 1, COLUMNS.length);
  styleHeader(header);
  header.setNotes([COLUMNS.map(({ note }) => note)]);
  COLUMNS.forEach(({ width }, index) => sheet.setColumnWidth(index + 1, width));
  freezeRows(sheet, 1);
}
