import type { LocalDate } from '../../input/dates';
import { counted } from '../../input/text';
import type { Story } from '../games/tales';
import { dueText } from '../journal/deadline';
import type { Crowned, Entry, Ruled, Word } from '../journal/entries';
import { isCorrection } from '../journal/fold-rulings';
import { historyOf } from '../journal/history';
import { factionNames, type Cycle, type League } from '../journal/league';
import { shortDigest, shortReceipt, type Receipt } from '../journal/receipts';
import { placings } from '../journal/records';
import { uses } from '../setup/in-use';
import { knownAs } from '../setup/names';
import { NAME_KINDS } from '../setup/schema';
import { correctionLines, endingMark, verdictTexts } from '../text/cycle-text';
import { entryLines, eventName, owingText } from '../text/entry-text';
import { tableRulesText } from '../text/house-text';
import { orderText, scoringText } from '../text/sentences';
import { houseLines } from '../text/turn-text';
import type { Holder, View } from '../view/view';
import { afterMoment, attacksMoment, isSettled, type MapMoment } from './moments';

/** Something worth telling the league. It is made from the public view and the Journal, so it can hold no secret. */
export interface News {
  /** It holds no name. That of an entry starts with the entry's number. */
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** The map that goes with it, which may need the history. */
  readonly map?: () => MapMoment;
  /** It has been checked, and is posted as a link. */
  readonly link?: string;
  readonly pings?: readonly Holder[];
  /** The Action Deadline that it names, which Discord can show in each reader's own time. */
  readonly deadline?: LocalDate | null;
}

function sealNews(league: League, cycle: number, faction: string, seal: Receipt): News {
  return {
    id: `sealed ${cycle} ${factionNames(league).indexOf(faction)}`,
    title: `${faction} has sealed its orders for cycle ${cycle}`,
    lines: [`${seal.sealedAt}, receipt ${shortReceipt(seal.receipt)}`],
  };
}

/** The seals that wait for their reveal. */
export function sealsNews({ league, seals }: View): News[] {
  return seals.flatMap(({ faction, orders }) =>
    orders ? sealNews(league, league.cycle, faction, orders) : [],
  );
}

export const STORY_NEWS = 'story ';

/** Lore is no news. A story whose text is mended keeps its id, and so is not posted again. */
export function storyNews({ names }: League, stories: readonly Story[]): News[] {
  const lasting = (name: string): unknown =>
    NAME_KINDS.map((kind) => knownAs(names, kind, name)?.no).find(Boolean) ?? name;
  // The text is left out, so that mending a word posts nothing. Namesakes are told apart by their order.
  const namesakes = new Map<string, number>();
  const idOf = (...heading: unknown[]): string => {
    const id = STORY_NEWS + shortDigest(heading).slice(0, 8);
    const earlier = namesakes.get(id) ?? 0;
    namesakes.set(id, earlier + 1);
    return earlier > 0 ? `${id}+${earlier}` : id;
  };
  return stories
    .filter(({ kind }) => kind !== 'Lore')
    .map(({ kind, cycle, about, by, title, text, link }) => ({
      id: idOf(cycle, lasting(about), lasting(by), title),
      title:
        kind === 'Report'
          ? `${by} tells of ${about}`
          : kind === 'Award'
            ? `${title}: ${about}`
            : title,
      lines: text.split('\n'),
      link,
    }));
}

function revealNews(league: League, cycle: Cycle): News {
  const { number, orders, matches, terms } = cycle;
  const given = orders.filter(({ action }) => action !== 'At Dawn');
  const extras = given.filter(
    ({ action, target }) => action !== 'Attack' || !matches.some((it) => it.location === target),
  );
  const lines = [
    ...matches.map((it) =>
      [
        `${it.id} ${it.location}: ${it.attacker} against ${it.defender}, ${it.missionType}`,
        ...tableRulesText(it).split('\n'),
      ]
        .filter(Boolean)
        .join('; '),
    ),
    ...extras.map(
      (it) => `${it.faction}: ${orderText(it)}${it.action === 'Attack' ? ', unopposed' : ''}`,
    ),
    `${terms.doubles ? 'Doubles' : 'Singles'} at ${terms.commandLimit} points${terms.ends ? `, to be played by ${terms.ends}` : ''}`,
  ];
  return {
    id: `revealed ${number}`,
    title: `Cycle ${number}: ${counted(matches.length, 'match', 'matches')} revealed`,
    lines,
    map: () => attacksMoment(league, cycle),
  };
}

function settleNews(league: League, cycle: Cycle): News {
  const { number, owing, end } = cycle;
  const table = placings(end ?? league.factions).map(
    ({ place, name, dp }) => `${place}. ${name}, ${dp} DP`,
  );
  return {
    id: `settled ${number}`,
    title: `Cycle ${number}: the map is settled`,
    lines: [
      ...correctionLines(cycle),
      ...verdictTexts(cycle).values(),
      ...cycle.scores
        .filter(({ house }) => house)
        .map((it) => scoringText({ ...it, tacOps: null })),
      ...(endingMark(cycle) ? [`Standings${endingMark(cycle)}`] : []),
      ...table,
      ...(end ? [] : [owingText(owing)]),
    ],
    map: () => afterMoment(league, cycle),
  };
}

function tacOpsNews({ number, scores }: Cycle, scored = scores): News[] {
  return scores.flatMap(({ faction, tacOps, tacOpsDp }, index) =>
    tacOps && scored[index]?.tacOps
      ? {
          id: `tacops ${number} ${index}`,
          title: `${faction} completes its hidden TacOps`,
          lines: [`${tacOps}, for ${tacOpsDp} DP`],
        }
      : [],
  );
}

function closeNews(league: League, cycle: Cycle, zone: string): News[] {
  const { number, end } = cycle;
  if (!end) return [];
  const next = league.setup.schedule[number];
  const opening = next
    ? `Cycle ${number + 1} is open for orders${next.deadline ? ` until ${dueText(next.deadline, zone)}` : ''}`
    : 'That was the last cycle';
  const leader = end.find(({ intelLeader }) => intelLeader)?.name ?? 'Nobody';
  const lines = [
    `Banks${endingMark(cycle)}: ${end.map(({ name, rp }) => `${name} ${rp} RP`).join(', ')}`,
    ...(uses(league.setup, 'Intel') ? [`${leader} leads on Intel`] : []),
    ...(number === league.cycles.length ? [opening, ...houseLines(league)] : []),
    'Bring your roster up to date in Administratum',
  ];
  const deadline = number === league.cycles.length ? next?.deadline : null;
  return [{ id: `closed ${number}`, title: `Cycle ${number} is closed`, lines, deadline }];
}

function championNews({ cycle, champion, how }: Crowned): News {
  return { id: `crowned ${cycle}`, title: `${champion} is the champion`, lines: [how] };
}

/** What a correction takes back of the cycles' own news. `earlier` are the entries that stood before it. */
function takenBack(league: League, { rulings }: Ruled, earlier: readonly Entry[]): string[] {
  const records = rulings.flatMap((it) => (it.what === 'Record' ? it : []));
  const before = earlier.flatMap((entry) =>
    entry.kind === 'settled'
      ? [{ cycle: entry.cycle, verdicts: entry.verdicts, scores: entry.scores }]
      : entry.kind === 'ruling'
        ? entry.rulings.flatMap((it) => (it.what === 'Record' ? it : []))
        : [],
  );
  return records.flatMap(({ cycle: number, verdicts, scores }) => {
    const [was, cycle] = [
      before.filter((it) => it.cycle === number).pop(),
      league.cycles[number - 1],
    ];
    if (!was || !cycle) return [];
    const texts = verdictTexts(cycle);
    return [
      ...verdicts
        .filter(({ taker }, index) => taker !== was.verdicts[index]?.taker)
        .map(({ location }) => `In cycle ${number}, ${texts.get(location)}`),
      ...was.scores
        .filter(({ tacOps }, index) => tacOps && !scores[index]?.tacOps)
        .map(
          ({ faction }) => `${faction} did not complete its TacOps in cycle ${number} after all`,
        ),
    ];
  });
}

/** How the title starts for what people say of a game, if that is news. */
const TOLD: Partial<Record<Word['what'], string>> = {
  reject: 'A decision on',
  book: 'A time for',
  callOff: 'No time for',
  roll: 'A roll after',
  askReroll: 'A request after',
  reroll: 'A decision on',
};

function newsOfEntry(league: League, entry: Entry, earlier: () => Entry[], zone: string): News[] {
  const cycle = 'cycle' in entry ? league.cycles[entry.cycle - 1] : undefined;
  switch (entry.kind) {
    case 'revealed':
      return cycle ? [revealNews(league, cycle)] : [];
    case 'settled':
      return cycle ? [settleNews(league, cycle), ...tacOpsNews(cycle, entry.scores)] : [];
    case 'closed':
      return cycle ? closeNews(league, cycle, zone) : [];
    case 'crowned':
      return league.crowned ? [championNews(entry)] : [];
    case 'said':
    case 'decided': {
      const title = entry.kind === 'said' ? TOLD[entry.word.what] : 'A decision on';
      const lines = entryLines(entry);
      return title ? [{ id: `decided ${entry.cycle}`, title: `${title} ${entry.id}`, lines }] : [];
    }
    case 'ruling':
      return [
        {
          id: `ruling ${entry.cycle}`,
          title: isCorrection(entry) ? 'A correction' : 'A ruling',
          lines: [...takenBack(league, entry, earlier()), ...entryLines(entry)],
        },
      ];
    default:
      return [];
  }
}

/** How an undo names each kind of entry that is news: by its name alone, or with all that it said. */
const RETRACTED: Partial<Record<Entry['kind'], 'named' | 'quoted'>> = {
  revealed: 'named',
  settled: 'named',
  closed: 'named',
  crowned: 'quoted',
  decided: 'quoted',
  ruling: 'quoted',
};

function retraction(undone: readonly Entry[]): News[] {
  const lines = undone.flatMap((entry) => {
    if (!RETRACTED[entry.kind] || !('cycle' in entry)) return [];
    const said = RETRACTED[entry.kind] === 'quoted' ? `: ${entryLines(entry).join('. ')}` : '';
    return `${eventName(entry)}, cycle ${entry.cycle}${said}`;
  });
  return lines.length > 0 ? [{ id: 'undo', title: 'Undone, and no longer true', lines }] : [];
}

export const idOfEntry = (row: number, id = ''): string => `#${row} ${id}`;

/**
 * The news of the Journal's entries after the first `since`, oldest first and as it is true now.
 * An undo takes back only those entries that `wasTold`.
 */
export function journalNews(
  league: League,
  entries: readonly Entry[],
  since: number,
  wasTold: (row: number) => boolean,
  zone = '',
): News[] {
  const { standing } = historyOf(entries);
  const stands = new Set(standing.map(({ row }) => row));
  return entries.flatMap((entry, index) => {
    const row = index + 1;
    if (row <= since || !(stands.has(row) || entry.kind === 'undo')) return [];
    const earlier = (): Entry[] => standing.filter((it) => it.row < row).map((it) => it.entry);
    const news =
      entry.kind === 'undo'
        ? retraction(entry.rows.filter(wasTold).flatMap((it) => entries[it - 1] ?? []))
        : newsOfEntry(league, entry, earlier, zone);
    // A receipt that has not gone out by the reveal still does, ahead of it.
    const seals = (entry.kind === 'revealed' ? entry.submissions : []).flatMap(
      ({ faction, proof }) =>
        proof && 'cycle' in entry ? sealNews(league, entry.cycle, faction, proof) : [],
    );
    return [...seals, ...news.map((it) => ({ ...it, id: idOfEntry(row, it.id) }))];
  });
}

/** The news of the latest step: what Copy announcement gives. */
export function latestNews({ league, zone }: View): News[] {
  if (league.crowned) return [championNews(league.crowned)];
  const cycle = league.cycles[league.cycles.length - 1];
  if (!cycle) return [];
  return isSettled(cycle)
    ? [settleNews(league, cycle), ...tacOpsNews(cycle), ...closeNews(league, cycle, zone)]
    : [revealNews(league, cycle)];
}
