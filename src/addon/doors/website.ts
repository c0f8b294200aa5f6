import { isGoogles, troubleText } from '../../league/text/google-text';
import { digest } from '../../league/journal/receipts';
import { namesOf } from '../../league/setup/names';
import { calendarOf } from '../../league/view/calendar';
import { publicState } from '../../league/view/public-state';
import { callerOf, STRANGER } from '../access/caller';
import { answerTo, noteSiteRunning, siteAddress } from '../access/site-address';
import { hasLeague } from '../features/final/league-final';
import { finalDay, finalSheet } from '../features/final/record';
import { publicView } from '../store/public-view';
import { ifAllowed, Refused } from '../../input/refused';
import type { Storage } from '../store/storage';
import { openStorage } from '../store/upgrade';
import { pageFor } from './pages';

type Output = GoogleAppsScript.HTML.HtmlOutput | GoogleAppsScript.Content.TextOutput;

const MOST_CHARS = 100;

/** A chat program may take the punctuation after a link for part of it. */
const unpunctuated = (text: string): string => text.replace(/[\s.,;:!?)\]>'"*_]+$/, '');

function json(value: unknown): Output {
  return ContentService.createTextOutput(JSON.stringify(value)).setMimeType(
    ContentService.MimeType.JSON,
  );
}

function calendar(): Output {
  const storage = openStorage();
  const instantOf = (time: string): Date =>
    Utilities.parseDate(time, storage.book.timeZone, 'yyyy-MM-dd HH:mm');
  const day = finalDay(storage);
  // A battle in a sheet without a league has a calendar too.
  const view = day && !hasLeague(storage) ? null : publicView(storage);
  const text = calendarOf(
    { view, day, now: storage.now },
    `${digest(storage.id).slice(0, 16)}.hive-war`,
    instantOf,
  );
  return ContentService.createTextOutput(text).setMimeType(ContentService.MimeType.ICAL);
}

/** A player's address outlasts a rename, though the page is sent no former names. */
function nameToday({ properties }: Storage, given: string): string {
  const names = properties.get('names') ?? [];
  const players = names.flatMap(({ kind, name }) => (kind === 'player' ? name : []));
  const known = namesOf(names, 'player', players);
  return known.find(given) ?? known.find(unpunctuated(given)) ?? given;
}

function page(key: string, player: string, wanted: string): Output {
  const storage = openStorage();
  noteSiteRunning(storage);
  const site = siteAddress(storage.properties);
  const final = finalSheet(storage) !== undefined;
  // Between finals, the projector's address shows the league.
  const page = (hasLeague(storage) ? final && wanted === 'final' : final || wanted === 'final')
    ? 'final'
    : 'site';
  // The page of a dead link is told so when it first asks.
  const caller = ifAllowed(() => callerOf(storage.properties, { key })) ?? STRANGER;
  const output = pageFor(
    {
      page,
      ...(final && { final, finalDay: finalDay(storage) }),
      key,
      player: player && nameToday(storage, player),
      site,
      calendar: site && `${site}?format=ics`,
    },
    caller,
  );
  output.addMetaTag('viewport', 'width=device-width, initial-scale=1');
  // Only the public site may be framed: a private link's buttons must not be clicked through a disguise.
  return key === '' ? output.setXFrameOptionsMode(HtmlService.XFrameOptionsMode.ALLOWALL) : output;
}

/** The web app. It runs as the League Master for whoever visits, so it gives out only the public view. */
export function serveSite(event?: Partial<GoogleAppsScript.Events.DoGet>): Output {
  const given = (name: string): string =>
    String(event?.parameter?.[name] ?? '').slice(0, MOST_CHARS);
  try {
    if (given('format') === 'proof') return json(answerTo(openStorage(), given('challenge')));
    if (given('format') === 'json') return json(publicState(publicView(openStorage())));
    return given('format') === 'ics'
      ? calendar()
      : page(unpunctuated(given('key')), given('player'), unpunctuated(given('page')));
  } catch (error) {
    if (!(error instanceof Refused) && !isGoogles(error)) throw error;
    const why = error instanceof Refused ? error.message : troubleText(error);
    return given('format') ? json({ error: why }) : ContentService.createTextOutput(why);
  }
}
