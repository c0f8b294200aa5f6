// What waits for Discord is all the news that has not been told. Only ids are stored, so a post says
// what is true when it is sent, and one that is no longer true is not sent.

import { only, same } from '../../../input/data';
import { endOf } from '../../../league/journal/deadline';
import { factionNames, type League } from '../../../league/journal/league';
import { messagesOf, postingAddress } from '../../../league/stories/discord';
import { type MapMoment } from '../../../league/stories/moments';
import {
  idOfEntry,
  journalNews,
  sealsNews,
  STORY_NEWS,
  storyNews,
  type News,
} from '../../../league/stories/news';
import { datesNews, remindersOf } from '../../../league/stories/reminders';
import { spiremasterAsPlayer } from '../../../league/view/link-holders';
import type { Attempt, Holder, Post } from '../../../league/view/view';
import { STORY_TABS } from '../../../sheet/tabs/stories';
import { mapStateOf } from '../../../tacmap/map-state';
import { keyText } from '../../../tacmap/numbers';
import { bearerKey, bearerOf } from '../../access/links';
import type { Snapshot } from '../../store/snapshot';
import { put, type Properties, type Put } from '../../store/properties';
import { viewOf } from '../../store/show';
import { storiesIn } from '../stories/stories';

/** How much of the news is made into posts at a time. */
const NEWS_IN_VIEW = 16;

/** The address to post to. It is stored as it was pasted. */
export const webhookIn = (properties: Properties): string | null =>
  postingAddress(properties.get('webhook') ?? '');

export interface Waiting {
  readonly post: Post;
  /** Only the last message of the news has it. */
  readonly map: News['map'];
}

const newsIdOf = (postId: string): string => postId.replace(/\/\d+$/, '');

/** The news that is in no entry. */
export function presentNews(snapshot: Snapshot, stories = true): News[] {
  const [{ properties, league }, view] = [snapshot, viewOf(snapshot)];
  return [
    ...sealsNews(view),
    ...(properties.get('moved') === league.cycle ? datesNews(view) : []),
    ...remindersOf(view),
    ...storyNews(league, stories ? storiesIn(snapshot) : []),
  ];
}

function untoldNews(snapshot: Snapshot): News[] {
  const { properties, league, entries, journal } = snapshot;
  if (league.rehearsal) return [];
  const [told, since] = [properties.get('told') ?? [], properties.get('toldSince') ?? 0];
  const unsure = (properties.get('outbox') ?? []).filter(({ state }) => state === 'unsure');
  const out = [...told, ...unsure.map(({ id }) => id)];
  const wasTold = (row: number): boolean =>
    row <= since || out.some((id) => id.startsWith(idOfEntry(row)));
  const recorded = entries.slice(0, journal.entries.length);
  return [
    ...journalNews(league, recorded, since, wasTold, snapshot.book.timeZone),
    // A step does not read the stories; the timer does.
    ...presentNews(
      snapshot,
      STORY_TABS.some(({ key }) => snapshot.book.wasRead(key)) ||
        !!properties.get('outbox')?.some(({ id }) => id.startsWith(STORY_NEWS)),
    ),
  ].filter(({ id }) => !told.includes(id));
}

/** A Spiremaster who plays has one link, and gives their id once. */
function discordIdOf({ properties, league }: Snapshot, holder: Holder): string | undefined {
  const offices = factionNames(league).map((name): Holder[] => [
    { role: 'Spiremaster', name },
    { role: 'player', name: spiremasterAsPlayer(league, name) ?? '' },
  ]);
  const both = offices.find((it) => it[1]?.name && it.some((its) => same(its, holder))) ?? [];
  return [holder, ...both].flatMap(
    (it) => properties.get('ping', bearerKey(bearerOf(league, it))) ?? [],
  )[0];
}

/** A past map takes work to make, and needs a key only if today's does. */
function mapKey(league: League, map: () => MapMoment): string {
  const state = mapStateOf(league);
  return (
    keyText(state) && keyText({ ...state, locations: map().locations, factions: map().factions })
  );
}

/** Oldest first. */
export function waitingIn(snapshot: Snapshot): Waiting[] {
  const { properties, now } = snapshot;
  const [told, attempts] = [properties.get('told') ?? [], properties.get('outbox') ?? []];
  const fresh = { state: 'waiting', tries: 0, notBefore: now, fault: '' } as const;
  return untoldNews(snapshot)
    .slice(0, NEWS_IN_VIEW)
    .flatMap((news) => {
      const pings = (news.pings ?? []).flatMap((holder) => discordIdOf(snapshot, holder) ?? []);
      const due = news.deadline
        ? Utilities.parseDate(endOf(news.deadline), snapshot.book.timeZone, 'yyyy-MM-dd HH:mm')
        : undefined;
      const key = news.map && mapKey(snapshot.league, news.map);
      const lines = key ? [...news.lines, key] : news.lines;
      return messagesOf({ ...news, lines }, pings, due).flatMap((content, part, { length }) => {
        const id = `${news.id}/${part}`;
        const post = { ...fresh, ...attempts.find((it) => it.id === id), id, content };
        return told.includes(id) ? [] : { post, map: part === length - 1 ? news.map : undefined };
      });
    });
}

/** The changes that keep how some of the posts with these ids have fared. Null is for one that has arrived, or is not wanted. */
export function recording(
  properties: Properties,
  waiting: readonly string[],
  outcomes: ReadonlyMap<string, Attempt | null>,
): Put[] {
  const attempts = new Map<string, Attempt | null>([
    ...(properties.get('outbox') ?? []).map((it) => [it.id, it] as const),
    ...outcomes,
  ]);
  const left = waiting.filter((id) => attempts.get(id) !== null);
  // One that may have arrived counts as told once it is no longer true, so that it is taken back.
  const done = [...attempts]
    .filter(([id, it]) => it === null || (it.state === 'unsure' && !left.includes(id)))
    .map(([id]) => id);
  const unfinished = new Set(left.map(newsIdOf));
  const told = [...(properties.get('told') ?? []), ...done].map((id) =>
    unfinished.has(newsIdOf(id)) ? id : newsIdOf(id),
  );
  return [
    put('told', [...new Set(told)]),
    put(
      'outbox',
      left.flatMap((id) => attempts.get(id) ?? []),
    ),
  ];
}

export const attemptOf = (post: Attempt): Attempt =>
  only(post, 'id', 'state', 'tries', 'notBefore', 'fault');
