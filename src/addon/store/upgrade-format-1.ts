// Format 1's properties, which knew things by name and had no format in their keys.

import { sizeOf, SIZES } from '../../cataclysm/plan';
import { readTable } from '../../input/table';
import type { Entry } from '../../league/journal/entries';
import { foldEntries } from '../../league/journal/fold';
import { hasStarted, momentAt, type Phase } from '../../league/journal/league';
import {
  receiptFor,
  SEALED_BID,
  SEALED_ORDERS,
  SEALED_TACOPS,
  shortDigest,
  speltIn,
  type Proof,
  type SealedOrders,
  type SealedTacOps,
} from '../../league/journal/receipts';
import { loaded, registerOf, storedForm } from '../../league/journal/stored';
import {
  fromGameProperties,
  todaysReadings,
  type Format2Report,
} from '../../league/journal/upgrade';
import {
  byName,
  highest,
  knownAs,
  NO_NUMBERS,
  numberOf,
  type Register,
} from '../../league/setup/names';
import { walk, type NameKind } from '../../league/setup/schema';
import { journalNews } from '../../league/stories/news';
import type { Attempt, Holder } from '../../league/view/view';
import { isBlank } from '../../sheet/layout';
import { claimNamedTabs } from '../../sheet/make-tabs';
import { readBattle } from '../../sheet/tabs/cataclysm';
import { namedKey, ORDERS_KEY } from '../../sheet/tabs/faction-orders';
import { JOURNAL, NO_JOURNAL } from '../../sheet/tabs/journal';
import { TACMAP } from '../../sheet/tabs/tacmap';
import { Workbook, type TabIds } from '../../sheet/workbook';
import { decrypted } from './cipher';
import { posting } from './inbox';
import { markOfAddress, markOfLink } from './marks';
import { journalIn, readSnapshot, type Snapshot } from './snapshot';
import type { Kept, People } from './property-kinds';
import { remembering } from './remember';
import { put, type Put } from './properties';
import { speaking, type OpenedStorage, type Storage } from './storage';
import { ORDERS_OR_WITHDRAWN } from './vault';

interface Format1Properties {
  people: Omit<People, 'spiremasters'> & { spiremasters: [faction: string, address: string][] };
  tabs: TabIds;
  drawn: Omit<Kept<'drawn'>, 'shown'>;
  letters: { stamp: string; entry: Entry }[];
  link: { holder: Holder; hash: string; made: string };
  report: Omit<Format2Report, 'player' | 'faction'> & { by: string };
  box: { nonce: string; parts: number };
  bids: { alliance: string; nonce: string; receipt: string }[];
  seats: [hash: string, alliance: string | null][];
}

const UNCHANGED = ['key', 'site', 'timer', 'imported', 'webhook'] as const;

class Old {
  constructor(private readonly texts: ReadonlyMap<string, string>) {}

  get<T>(key: string): T | null {
    return JSON.parse(this.texts.get(key) ?? 'null') as T | null;
  }

  /** Each value under this start, with the rest of its key. */
  under<T>(start: string): [string, T][] {
    return [...this.texts]
      .filter(([key]) => key.startsWith(start) && !key.includes('\t'))
      .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
      .map(([key, text]) => [key.slice(start.length), JSON.parse(text) as T]);
  }

  secret<T>(key: string, { nonce, parts }: Format1Properties['box']): T {
    const hex = Array.from({ length: parts }, (_, i) => this.get<string>(`${key}\t${i}`)).join('');
    return decrypted(this.get<string>('key') ?? '', { nonce, hex }) as T;
  }
}

/** Stored sayings, as letters for the Inbox. */
export const sayingLetters = (sayings: readonly unknown[]): Kept<'inbox'> =>
  sayings.map((entry, index) => {
    const id = `said ${shortDigest([index, sayings])}`;
    return { id, stamp: '', entry: { ...(entry as object), inboxId: id } };
  });

/** The reports, and the letters that `lettersIn` has staged. */
function publicByNumbers(old: Old, { league: { names }, properties }: Snapshot): Put[] {
  const reports = old
    .under<Format1Properties['report']>('report/')
    .map(([id, { by, ...report }]) => {
      const faction = /^the Spiremaster of (.*)/.exec(by)?.[1];
      const reporter = {
        player: faction ? '' : (knownAs(names, 'player', by)?.name ?? by),
        faction: faction ?? '',
      };
      return { kind: 'report', which: `/${id}`, value: { ...report, ...reporter } };
    });
  const letters = (properties.get('inbox') ?? []).map((it) => ({
    ...it,
    entry: storedForm(loaded([it.entry], names), names)[0],
  }));
  const all = [
    ...letters,
    ...sayingLetters(storedForm(fromGameProperties(reports).sayings, names)),
  ];
  return [put('inbox', all.length > 0 ? all : null)];
}

/** All else that hangs on who is who. What names nobody whom the league knows is left behind. */
function byNumbers(old: Old, { properties: { names = [] }, vault }: Storage): Put[] {
  const no = (kind: NameKind, name: string): number[] =>
    [numberOf(names, kind, name)].filter(Boolean);
  const holder = (role: string, name: string): string[] =>
    no(role === 'player' ? 'player' : 'faction', name).map((it) => `${role}/${it}`);
  const people = old.get<Format1Properties['people']>('people');
  // A seal was shown to whoever held the office, and stays so for the address and the link that hold it now.
  const proven = <T extends Proof>(seal: T, faction: string): T => {
    const hash = old.get<Format1Properties['link']>(`link/Spiremaster/${faction}`)?.hash;
    const addresses = (people?.spiremasters ?? []).flatMap(([name, it]) =>
      name === faction ? markOfAddress(it) : [],
    );
    return {
      ...seal,
      spelt: speltIn(seal.text, names),
      readers: [...addresses, ...(hash ? [markOfLink(hash)] : [])],
    };
  };
  const spiremasters = (people?.spiremasters ?? []).flatMap(([name, address]) =>
    no('faction', name).map((it) => [it, address] as const),
  );
  const orders = old.under<Format1Properties['box']>('orders/').flatMap(([which, box]) => {
    const [, cycle, faction = ''] = /^(\d+)\/(.*)$/.exec(which) ?? [];
    const seal = old.secret<SealedOrders | 'withdrawn'>(`orders/${which}`, box);
    const secret =
      seal === 'withdrawn' ? seal : walk(SEALED_ORDERS, proven(seal, faction), byName(names));
    return no('faction', faction).map((it) =>
      vault.sealed('orders', `${cycle}/${it}`, ORDERS_OR_WITHDRAWN, secret),
    );
  });
  const tacOps = old
    .under<Format1Properties['box']>('tacops/')
    .flatMap(([faction, box]) =>
      no('faction', faction).map((it) =>
        vault.sealed(
          'tacops',
          it,
          SEALED_TACOPS,
          proven(old.secret<SealedTacOps>(`tacops/${faction}`, box), faction),
        ),
      ),
    );
  return [
    put(
      'people',
      people && {
        ...people,
        spiremasters,
        way: spiremasters.length > 0 ? 'sheet' : 'outside',
        dismissed: [],
      },
    ),
    ...orders,
    ...tacOps,
    ...old.under<Format1Properties['link']>('link/').flatMap(
      ([
        ,
        {
          holder: { role, name },
          hash,
          made,
        },
      ]) => holder(role, name).map((which) => put('link', { hash, made }, which)),
    ),
    ...old.under<string>('ping/player/').map(([number, id]) => put('ping', id, `player/${number}`)),
    ...old
      .under<string>('ping/Spiremaster/')
      .flatMap(([name, id]) => holder('Spiremaster', name).map((which) => put('ping', id, which))),
  ];
}

/** A bid was kept as its receipt alone, and found again by trying every number of minutes. */
function finalOf(old: Old, { book, vault, now }: Storage): Put[] {
  const sheetId = old.get<{ sheetId: number }>('final')?.sheetId;
  const sheet = sheetId === undefined ? undefined : book.sheetWithId(sheetId);
  const battle = sheet && readBattle(sheet).battle;
  if (!battle) return [put('final', sheetId ?? null)];
  const size = sizeOf(battle.plan);
  const numbered = (name: string): number[] =>
    battle.plan.alliances.flatMap((it) => (it.name === name ? it.no : []));
  const bids = (old.get<Format1Properties['bids']>('final/bids') ?? []).flatMap(
    ({ alliance, nonce, receipt }) => {
      const salt = vault.sign(`bid ${battle.id} ${size} ${nonce}`).slice(0, 32);
      return Array.from({ length: SIZES[size].bidCap + 1 }, (_, minutes) => minutes)
        .filter((minutes) => receiptFor(salt, `${alliance} bids ${minutes}`) === receipt)
        .flatMap((minutes) =>
          numbered(alliance).map((no) =>
            vault.sealed('bid', no, SEALED_BID, {
              battle: battle.id,
              size,
              minutes,
              salt,
              receipt,
              sealedAs: alliance,
            }),
          ),
        );
    },
  );
  const links = (old.get<Format1Properties['seats']>('final/links') ?? []).flatMap(
    ([hash, alliance]) =>
      (alliance === null ? ['organiser/0'] : numbered(alliance).map((no) => `commander/${no}`)).map(
        (which) => put('finalLink', { hash, made: now }, which),
      ),
  );
  return [put('final', sheetId ?? null), ...bids, ...links];
}

/** News had no entry's number in its id, and a post was kept as its text. Each is now made afresh. */
function postsOf(old: Old, { league, journal }: Snapshot): Put[] {
  if (old.get('webhook') === null) return [];
  const posts = old.under<Attempt>('post/').map(([, post]) => post);
  const told = old.get<string[]>('told') ?? [];
  const since = Math.max(old.get<number>('toldSince') ?? 0, league.cycles.length - 1);
  const news = journalNews(league, journal.entries, 0, () => false).map(({ id }) => id);
  const bare = (id: string): string => id.replace(/^#\d+ /, '');
  const today = (id: string): string =>
    news.find((it) => `${id} `.startsWith(`${bare(it)} `)) ?? id;
  const attempts = posts.map(({ id, state, tries, notBefore, fault }) => {
    const [, of = '', part = ''] = /^(.*)\/(\d+)$/.exec(id) ?? [];
    return {
      of: today(of),
      part: Number(part),
      attempt: { id: `${today(of)}/${part}`, state, tries, notBefore, fault },
    };
  });
  // Its queue may have been too full to take the latest news. It never posted a ruling, or a seal after its reveal.
  const past = news.filter(
    (id) => /^(ruling|sealed)/.test(bare(id)) || Number(bare(id).split(' ')[1]) < since,
  );
  const out = [...new Set([...told.map(today), ...past])].flatMap((id) => {
    const first = attempts.find(({ of }) => of === id);
    return first ? Array.from({ length: first.part }, (_, part) => `${id}/${part}`) : id;
  });
  return [
    put('told', out),
    put(
      'outbox',
      attempts.map(({ attempt }) => attempt),
    ),
  ];
}

function momentOfStamp(stamp: string): number {
  const [cycle, phase] = stamp.split(' ');
  return momentAt({ cycle: Number(cycle), phase: phase as Phase });
}

/** They still speak in names, which is enough to read the league. */
function lettersIn(old: Old): Put {
  const letters = old.under<Format1Properties['letters']>('inbox/').flatMap(([, tray]) => tray);
  return put(
    'inbox',
    letters.map(({ stamp, entry }) => ({
      id: entry.inboxId ?? '',
      stamp,
      entry: { ...entry, moment: momentOfStamp(stamp) },
    })),
  );
}

/** For a copy of a file that was never upgraded: stages what is public of the original's properties. */
export function inheritFormat1(storage: Storage, texts: ReadonlyMap<string, string>): void {
  const old = new Old(texts);
  if (old.under('inbox/').length + old.under('report/').length === 0) return;
  storage.properties.stage(lettersIn(old));
  const snapshot = readSnapshot(storage);
  snapshot.properties.stage(...publicByNumbers(old, snapshot));
}

/**
 * Before the first reveal format 1 recorded no names, and the edit that brings on the upgrade may be
 * a rename. The factions' tabs and the TacMap still have the names that were in use.
 */
function recallNames(old: Old, storage: Storage): void {
  const { book, properties } = storage;
  const numbered = (kind: NameKind, all: readonly string[]): Register =>
    [...new Set(all)].map((name, index) => ({ kind, no: index + 1, name, former: [] }));
  const tabKeys = book.ids().map(([key]) => key);
  const factions = numbered(
    'faction',
    tabKeys.flatMap((key) => (key.startsWith(namedKey('')) ? key.slice(namedKey('').length) : [])),
  );
  for (const { name, no } of factions) {
    book.assign(ORDERS_KEY + no, book.sheet(namedKey(name)) ?? null);
    book.assign(namedKey(name), null);
  }
  const grid = book.grid(TACMAP.key);
  const rows = (grid && readTable(grid, [{ header: 'Location' }], []))?.rows ?? [];
  const places = rows.map((row) => row.text('Location')).filter(Boolean);
  const names = [...numbered('location', places), ...factions];
  properties.stage(put('names', names));
  // Once something hangs on them, a doubtful row is asked about.
  const speakers = speaking(storage, names);
  speakers.properties.stage(...byNumbers(old, speakers));
}

/** It is all staged, so a reading changes nothing, and the first write upgrades everything at once. */
export function fromFormat1(
  found: OpenedStorage,
  texts: ReadonlyMap<string, string>,
): OpenedStorage {
  const { properties } = found;
  const old = new Old(texts);
  const [tabs, drawn] = [
    old.get<Format1Properties['tabs']>('tabs'),
    old.get<Format1Properties['drawn']>('drawn'),
  ];

  const hasSite =
    old.get('site') !== null || old.under('link/').length > 0 || old.get('final/links') !== null;
  properties.stage(
    ...UNCHANGED.map((kind) => put(kind, old.get<never>(kind))),
    lettersIn(old),

    put('staleSite', hasSite || null),
  );
  const storage = { ...found, book: new Workbook(found.book.spreadsheet, tabs ?? []) };
  const journal = isBlank(storage.book.grid(JOURNAL.key)) ? NO_JOURNAL : journalIn(storage);
  // Format 1 wrote each player's number beside them, and no other.
  const shown = { ...NO_NUMBERS, player: highest(registerOf(journal.entries)).player };
  properties.stage(put('drawn', drawn && { ...drawn, shown }));
  if (tabs && journal.entries.length === 0) recallNames(old, storage);
  const read = readSnapshot(storage, journal);
  claimNamedTabs(storage.book, read.league);
  properties.stage(put('tabs', tabs && storage.book.ids()));
  if (tabs && read.typed?.kind === 'setup')
    read.properties.stage(posting(read.properties, read.league, [read.typed]));
  if (tabs && read.typed) read.properties.stage(...remembering(read));
  const snapshot = readSnapshot(storage, journal);
  // Before the start, a doubtful row has a number only for this reading.
  const sure = hasStarted(snapshot.league)
    ? snapshot
    : speaking(snapshot, properties.get('names') ?? []);
  snapshot.properties.stage(
    ...publicByNumbers(old, snapshot),
    ...byNumbers(old, sure),
    ...finalOf(old, storage),
    ...postsOf(old, snapshot),
  );
  const recorded = foldEntries(journal.entries);
  if (recorded)
    snapshot.properties.stage(
      posting(snapshot.properties, snapshot.league, [todaysReadings(recorded.setup)]),
    );
  return storage;
}
