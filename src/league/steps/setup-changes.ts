import { same } from '../../input/data';
import type { Problem } from '../../input/problem';
import { listed } from '../../input/text';
import type { Location } from '../../rules/board';
import { listedObjectives } from '../../rules/objectives';
import { playerNamed } from '../games/line-ups';
import type { SetupChanged } from '../journal/entries';
import { underNames, type Records } from '../journal/fold';
import {
  cycleInPlay,
  nextOnShelf,
  withLaterRules,
  type League,
  type Present,
} from '../journal/league';
import type { NameDoubt } from '../setup/identity';
import { changesBetween, knownAs, merged, respelt, type Register } from '../setup/names';
import { offersOf } from '../setup/price-list';
import {
  OPTION_LABELS,
  SETTING_LABELS,
  settingText,
  type SettingLabel,
} from '../setup/setting-labels';
import { RULE_PARTS, SETUP, type Player, type Setup, type PresentSetup } from '../setup/setup';

function valueNotes<K extends string>(
  labels: Readonly<Record<K, SettingLabel>>,
  old: Readonly<Record<K, string | number | boolean>>,
  now: Readonly<Record<K, string | number | boolean>>,
): string[] {
  return (Object.keys(labels) as K[])
    .filter((key) => old[key] !== now[key])
    .map(
      (key) => `${labels[key].label} is now ${settingText(now[key])}, was ${settingText(old[key])}`,
    );
}

function playerNotes(old: readonly Player[], now: readonly Player[]): string[] {
  const known = new Map(old.map((player) => [player.name, player]));
  return now.flatMap((player) => {
    const { name, faction, left } = player;
    const was = known.get(name);
    if (!was) return `${name} joins ${faction}`;
    const notes = [
      ...(was.faction === faction ? [] : [`${name} moves from ${was.faction} to ${faction}`]),
      ...(was.left === left ? [] : [`${name} ${left ? 'leaves' : 'returns to'} the league`]),
    ];
    return notes.length > 0 || same(was, player) ? notes : `${name} has new details`;
  });
}

/** Names what was added, removed or changed, in a list whose order means nothing. */
function listNotes<T>(
  what: string,
  old: readonly T[],
  now: readonly T[],
  nameOf: (item: T) => string,
): string[] {
  const before = new Map(old.map((item) => [nameOf(item), item]));
  const names = new Set(now.map(nameOf));
  const groups = {
    added: [...names].filter((name) => !before.has(name)),
    removed: [...before.keys()].filter((name) => !names.has(name)),
    changed: now.filter((it) => !same(before.get(nameOf(it)) ?? it, it)).map(nameOf),
  };
  return Object.entries(groups).flatMap(([verb, all]) =>
    all.length > 0 ? `${what}: ${verb} ${listed(all)}` : [],
  );
}

function objectiveNotes(old: PresentSetup, now: PresentSetup): string[] {
  const [before, after] = [listedObjectives(old), listedObjectives(now)];
  const gone = before.filter(({ name }) => !after.some((it) => it.name === name));
  return [
    ...listNotes('Objectives', before, after, ({ name }) => name),
    ...gone.map(({ name }) => `A faction that has sealed ${name} can still score it`),
  ];
}

/** What differs in each part, in words. Both set-ups must use the same names. */
export function setupNotes(old: PresentSetup, now: PresentSetup): Record<keyof Setup, string[]> {
  const named = ({ name }: { name: string }): string => name;
  const cycles = (setup: PresentSetup): { name: string }[] =>
    setup.schedule.map((terms, index) => ({ ...terms, name: `cycle ${index + 1}` }));
  return {
    options: valueNotes(OPTION_LABELS, old.options, now.options),
    settings: valueNotes(SETTING_LABELS, old.settings, now.settings),
    keywords: listNotes('Keywords', old.keywords, now.keywords, named),
    schedule: listNotes('Schedule', cycles(old), cycles(now), named),
    locations: listNotes('Map', old.locations, now.locations, named),
    missions: listNotes('Missions', old.missions, now.missions, named),
    banners: listNotes('Factions', old.banners, now.banners, (it) => it.faction),
    players: playerNotes(old.players, now.players),
    houseRules: listNotes('House rules', old.houseRules, now.houseRules, named),
    objectives: objectiveNotes(old, now),
    rulesText: same(old.rulesText, now.rulesText) ? [] : ['Rules: the text has changed'],
    priceList: listNotes('Requisitions', offersOf(old), offersOf(now), named),
  };
}

function lossNotes({ factions }: League, locations: readonly Location[]): string[] {
  const mapped = new Set(locations.map(({ name }) => name));
  return factions.flatMap(({ name, holds }) => {
    const lost = holds.filter((it) => !mapped.has(it));
    return lost.length > 0 ? `Map: ${name} loses ${listed(lost)}, with all that stands there` : [];
  });
}

function actsFromText(league: League): string {
  const { cycle } = league;
  if (nextOnShelf(league))
    return 'The new rules act once the steps that were undone have been taken again, or sooner if you choose so then';
  return cycleInPlay(league)
    ? `The new rules act from the next step on. The orders and matches of cycle ${cycle} stay as they were revealed, so for those they act from cycle ${cycle + 1}`
    : `The new rules act from cycle ${cycle} on`;
}

/** The League Master's tabs as they read now. It binds nobody until it is recorded. */
export interface Draft {
  readonly setup: Setup;
  readonly names: Register;
  readonly questions: readonly NameDoubt[];
}

/** The entry that brings the league up to a draft; null if nothing differs. */
export function changeTo(records: Records, { setup, ...draft }: Draft): SetupChanged | null {
  const [before, league] = [records.league.names, withLaterRules(underNames(records, draft.names))];
  const all = setupNotes(league.setup, setup);
  // New rules text can change what it means to have no price list.
  const relisted = all.rulesText.length > 0 && !same(league.setup.priceList, setup.priceList);
  const parts = (Object.keys(all) as (keyof Setup)[]).filter(
    (part) => all[part].length > 0 || (part === 'priceList' && relisted),
  );
  const listedIn = { player: setup.players, location: setup.locations, faction: league.factions };
  const names = changesBetween(before, draft.names).filter(
    ({ kind, no, name }) =>
      knownAs(before, kind, no) ?? listedIn[kind].some((it) => it.name === name),
  );
  if (parts.length + names.length === 0) return null;
  const renames = names.flatMap(({ kind, no, name }) => {
    const was = knownAs(before, kind, no);
    return was ? `${was.name} is now called ${name}` : [];
  });
  const players = setup.players.filter((it) => !same(playerNamed(league, it.name), it));
  return {
    kind: 'setup',
    names,
    changes: Object.fromEntries(parts.map((part) => [part, { ...setup, players }[part]])),
    notes: [...renames, ...parts.flatMap((part) => (part === 'locations' ? [] : all[part]))],
    ...(RULE_PARTS.some((part) => parts.includes(part)) && { actsFrom: actsFromText(league) }),
    mapNotes: [...all.locations, ...lossNotes(league, setup.locations)],
  };
}

/** Chooses what to record, given all that needs no confirmation and all that is typed. */
export type Selection = (prompt: Setup, typed: Setup) => Setup;

/**
 * The part of a draft that takes effect without a confirmation: names, people, dates and looks.
 * Nobody leaves in it, and nothing of a kind that has an open question changes.
 */
export function promptPart(records: Records, draft: Draft, select?: Selection): Draft {
  const doubted = new Set(draft.questions.map(({ kind }) => kind));
  const names = merged(
    records.league.names,
    draft.names.filter(({ kind }) => !doubted.has(kind)),
  );
  const league = withLaterRules(underNames(records, names));
  const [old, typed] = [league.setup, respelt(SETUP, draft.setup, draft.names, names)];
  const prompt = {
    ...old,
    options: {
      ...old.options,
      name: typed.options.name,
      picture: typed.options.picture,
      mapSeed: typed.options.mapSeed,
      warRoom: typed.options.warRoom,
    },
    schedule: old.schedule.map((terms, index) => {
      const { starts, deadline, ends } = typed.schedule[index] ?? terms;
      return { ...terms, starts, deadline, ends };
    }),
    banners: typed.banners,
    players: doubted.has('player')
      ? old.players
      : typed.players.map((it) => ({
          ...it,
          left: it.left && playerNamed(league, it.name)?.left !== false,
        })),
  };
  return { setup: select?.(prompt, typed) ?? prompt, names, questions: draft.questions };
}

/** A running league cannot lose a Hive City, or a Location that this cycle's orders name. */
export function mapProblems(
  league: Present,
  locations: readonly Location[],
  tab: { readonly name: string },
): Problem[] {
  const mapped = new Map(locations.map((it) => [it.name, it]));
  const attacks = (cycleInPlay(league)?.orders ?? []).filter(({ action }) => action === 'Attack');
  const busy = new Set(attacks.flatMap(({ from, target }) => [from, target]));
  return [
    ...league.factions
      .filter(({ hive }) => !mapped.get(hive)?.hiveCity)
      .map(({ name, hive }) => `${hive} is the Hive City of ${name}, and must stay one.`),
    ...[...busy]
      .filter((name) => !mapped.has(name))
      .map((name) => `${name} is in this cycle's attacks. Keep it until the cycle is closed.`),
  ].map((cause) => ({ where: tab.name, cause }));
}
