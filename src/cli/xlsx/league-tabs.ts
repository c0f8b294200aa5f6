import type { Problem } from '../../input/problem';
import { findHeader, readTable, required, type Grid } from '../../input/table';
import { fold, listed } from '../../input/text';

/** The tabs that people type on, and the Journal, by headers that tell each from the others. */
const KEPT: Readonly<Record<string, readonly string[]>> = {
  Journal: ['Hash', 'Data 1'],
  Results: ['Attacker VP', 'Defender VP'],
  Players: ['Name', 'Faction', 'Army'],
  Factions: ['Faction', 'Home', 'Starting Bonus'],
  Schedule: ['Cycle', 'Command Limit', 'Doubles'],
  Missions: ['Mission', 'Type'],
  Locations: ['Location', 'Links'],
  Settings: ['Setting', 'Value'],
};
/** Those that a league has only once it uses them. */
const OPTIONAL = [
  ['houseRules', 'House Rules', ['Name', 'Kind', 'Effect']],
  ['objectives', 'Objectives', ['Name', 'Goal', 'Needs']],
  ['rulesText', 'Rules', ['Heading', 'Text']],
  ['stories', 'Stories', ['Kind', 'Text']],
  ['reports', 'Battle Reports', ['Match', 'By', 'Text']],
  ['priceList', 'Requisitions', ['Requisition', 'RP']],
  ['pictures', 'Pictures', ['Picture', 'Digest', 'Data']],
  ['cataclysm', 'Cataclysm', ['Cataclysm', 'Data']],
] as const;
const ORDERS = ['Action', 'From', 'Target', 'Verdict'];

const OLD_SEASON = /^Season \d+ /;
const EXCEL_NAME_CHARS = 31;

const has = (tab: Grid, headers: readonly string[]): boolean =>
  findHeader(tab, required(...headers)).found.size === headers.length;

/** Excel's tab names are short and lack some signs, and the add-on marks one that was taken. */
function isNamed({ name }: Grid, title: string): boolean {
  const bare = (text: string): string =>
    fold(text.replace(/ \(Hive War.*$/, '').replace(/[[\]*?/\\]/g, ''));
  const cut = name.length >= EXCEL_NAME_CHARS;
  return cut ? bare(title).startsWith(bare(name)) : bare(title) === bare(name);
}

export const isLeagueSheet = (tabs: readonly Grid[]): boolean =>
  tabs.some((tab) => has(tab, KEPT.Journal ?? []));

/**
 * The tabs of a downloaded league that cannot be drawn again, by the key that the add-on knows each
 * by. A download loses those keys, so a tab is told by its headers and then by its name.
 */
export function leagueTabs(
  all: readonly Grid[],
  problems: Problem[],
  warnings: Problem[],
): Map<string, Grid> {
  const tabs = all.filter(({ name }) => !OLD_SEASON.test(name));
  const found = new Map<string, Grid>();
  const take = (key: string, title: string, candidates: readonly Grid[]): void => {
    const [tab, second] = candidates;
    const names = listed(candidates.map(({ name }) => name));
    if (second) problems.push({ where: names, cause: `Each could be the ${title} tab. Keep one.` });
    else if (tab) found.set(key, tab);
    else if (key === 'journal') problems.push({ where: title, cause: 'This tab is missing.' });
    else warnings.push({ where: title, cause: 'No tab has this name, so it is made afresh.' });
  };
  for (const [title, headers] of Object.entries(KEPT)) {
    const alike = tabs.filter((tab) => has(tab, headers));
    const named = tabs.filter((tab) => isNamed(tab, title));
    const both = named.filter((tab) => alike.includes(tab));
    take(title.toLowerCase(), title, [both, alike, named].find((it) => it.length > 0) ?? []);
  }
  for (const [key, title, headers] of OPTIONAL) {
    const own = tabs.filter((tab) => isNamed(tab, title) && has(tab, headers));
    if (own.length > 0) take(key, title, own);
  }
  const factions = found.get('factions');
  for (const row of (factions && readTable(factions, required('Faction'), []))?.rows ?? []) {
    const name = row.text('Faction');
    const own = tabs.filter((tab) => isNamed(tab, name) && has(tab, ORDERS));
    take(`faction:${name}`, name, own);
  }
  return found;
}
