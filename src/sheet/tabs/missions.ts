import { findHeader, readTable, type Grid } from '../../input/table';
import { fold, quoted } from '../../input/text';
import {
  BRIEFING_HEADERS,
  briefingCells,
  readBriefing,
  type BriefingHeader,
} from '../../league/setup/briefing';
import { LIMITS } from '../../league/setup/limits';
import type { Mission } from '../../league/setup/setup';
import { MISSION_TYPE_NAMES } from '../../league/setup/vocabulary';
import { MISSION_TYPES } from '../../rules/matches';
import type { Cells, Change, Reader, Tab, TabColumn } from '../tab';

const FIRST_COLUMNS = [
  {
    header: 'Mission',
    width: 240,
    text: true,
    note: 'From your Mission Pack. Each game draws one of its type. A type with none draws from the starter missions, if Settings has those on.',
  },
  {
    header: 'Type',
    width: 240,
    choices: () => MISSION_TYPES,
    note: 'The kind of game that it is for. For several kinds, give it a row for each.',
  },
  {
    header: 'Link',
    width: 240,
    optional: true,
    note: 'Where players can read it: an address that starts with https://.',
  },
  {
    header: 'Deployments',
    width: 240,
    text: true,
    optional: true,
    aliases: ['Deployment'],
    note: "For No Man's Land: the deployment zones to draw from, with commas between.",
  },
] as const satisfies readonly TabColumn[];
type Header = (typeof FIRST_COLUMNS)[number]['header'] | BriefingHeader;

const BRIEFING_LOOKS: Record<BriefingHeader, Pick<TabColumn, 'width' | 'note'>> = {
  Story: { width: 240, note: 'A sentence or two that set the scene.' },
  'Set-up': {
    width: 330,
    note: 'Terrain, deploying and the first turn. Ctrl+Enter starts a new line.',
  },
  Drawing: {
    width: 240,
    note: 'One thing a line, in inches across from the left and down from the top:\nTable 60 x 44\nAttacker 0,0 to 60,10\nDefender 0,44 to 30,30 to 60,44\nArea Crater 30,22 radius 6\nMarker A 30,22',
  },
  Objectives: { width: 330, note: 'What the markers are, and what units can do there.' },
  Scoring: {
    width: 330,
    note: 'One way to score a line. If each starts like "Up to 40 VP", the page adds them up.',
  },
  Advantage: { width: 240, note: 'What the side with Advantage gets.' },
  Credit: { width: 240, note: 'Who wrote it, for the foot of its page.' },
};

const BRIEFING_COLUMNS = BRIEFING_HEADERS.map((header) => ({
  header,
  text: true,
  optional: true,
  onDemand: true,
  ...BRIEFING_LOOKS[header],
}));

const COLUMNS: readonly TabColumn<Header>[] = [...FIRST_COLUMNS, ...BRIEFING_COLUMNS];

/** The changes that give the tab those of a briefing's columns that it lacks. */
export function briefingHeaders(grid: Grid): Change[] {
  const { row, found } = findHeader(grid, COLUMNS);
  const width = Math.max(FIRST_COLUMNS.length, ...grid.cells.map(({ length }) => length));
  return BRIEFING_HEADERS.filter((header) => !found.has(header)).map((value, index) => ({
    row,
    column: width + index,
    value,
    typed: true,
  }));
}

export const readMissions: Reader<Mission[]> = (grid, problems) => {
  const rows = readTable<Header>(grid, COLUMNS, problems)?.rows ?? [];
  if (rows.length > LIMITS.missions) {
    problems.push({
      where: grid.name,
      cause: `At most ${LIMITS.missions} missions fit; there are ${rows.length}.`,
    });
    return [];
  }
  const seen = new Set<string>();
  let briefings = 0;
  return rows.flatMap((row) => {
    const [name, type] = [
      row.name('Mission'),
      row.oneOf('Type', MISSION_TYPE_NAMES, 'a mission type'),
    ];
    let link = (row.upTo('Link', LIMITS.reasonChars) ?? '').replace(/^www\./i, 'https://$&');
    if (link && !/^https?:\/\/\S+$/i.test(link)) {
      row.complain(
        'Link',
        `${quoted(link)} is not a link. Paste the address itself, from https:// on.`,
      );
      link = '';
    }
    const zones = row.upTo('Deployments', LIMITS.reasonChars) ?? '';
    const briefing = readBriefing(row);
    if (briefing && ++briefings === LIMITS.briefings + 1)
      row.complain(
        'Mission',
        `At most ${LIMITS.briefings} missions can have a briefing. Give the others a Link.`,
      );
    if (!name || !type) return [];
    if (seen.has(fold(name + type)))
      row.complain('Mission', `${name} is listed under ${type} already.`);
    seen.add(fold(name + type));
    return {
      name,
      type,
      link,
      deployments: zones.split(/\s*[,;]\s*/).filter(Boolean),
      ...(briefing && { briefing }),
    };
  });
};

export const missionCells = (mission: Mission): Cells<Header> => ({
  Mission: mission.name,
  Type: mission.type,
  Link: mission.link,
  Deployments: mission.deployments.join(', '),
  ...briefingCells(mission.briefing),
});

export const MISSIONS: Tab<Header> = {
  key: 'missions',
  title: 'Missions',
  columns: COLUMNS,
  seed: ({ setup }) => setup.missions.map(missionCells),
};
