// What people write about the campaign. It is kept on two tabs and not in the Journal, so it can be deleted.

import * as v from 'valibot';
import { holdsAddress, NAME_NOT_ADDRESS } from '../../input/addresses';
import { isError, type Row } from '../../input/row';
import { fold, MAX_NAME_CHARS, Names, quoted } from '../../input/text';
import { playersIn, type GameResult, type Score } from '../../rules/results';
import {
  factionLookup,
  locationNames,
  playerNames,
  type League,
  type Present,
} from '../journal/league';
import { shortDigest } from '../journal/receipts';
import { LIMITS } from '../setup/limits';
import { record } from '../setup/schema';

/** The League Master's. The fourth kind, a Report, is a player's. */
export const STORY_KINDS = ['Dispatch', 'Lore', 'Award'] as const;

export const STORY = record({
  kind: v.picklist([...STORY_KINDS, 'Report']),
  /** 0 for lore. */
  cycle: v.number(),
  /** A Location, a faction or a player; for a report, its game. It may be empty for a dispatch. */
  about: v.string(),
  by: v.string(),
  title: v.string(),
  /** Paragraphs, with a line break between. */
  text: v.string(),
  link: v.string(),
});
export type Story = v.InferOutput<typeof STORY>;

export type StoryHeader = 'Cycle' | 'Kind' | 'About' | 'By' | 'Title' | 'Text' | 'Link';
export type StoryCells = Partial<Record<StoryHeader, string | number>>;

export const cellsOfStory = ({ kind, cycle, about, by, title, text, link }: Story): StoryCells => ({
  Cycle: cycle || '',
  Kind: kind,
  About: about,
  By: by,
  Title: title,
  Text: text,
  Link: link,
});

/** It changes with any word of it, so a page that is out of date cannot delete something else. */
export const storyId = (story: Story): string => shortDigest(Object.values(cellsOfStory(story)));

/** A story's id changes with its words. So one that was edited is told by being new to the page, and by what it kept. */
export function storyNow(
  stories: readonly Story[],
  was: Story,
  known: readonly string[],
): Story | undefined {
  const isLike = (it: Story): boolean =>
    it.kind === was.kind &&
    it.cycle === was.cycle &&
    (['about', 'title', 'text'] as const).filter((part) => it[part] !== was[part]).length < 2;
  return (
    stories.find((it) => storyId(it) === storyId(was)) ??
    stories.find((it) => !known.includes(storyId(it)) && isLike(it))
  );
}

export const KIND_NAMES = new Names([...STORY_KINDS, 'Report' as const], [['Honour', 'Award']]);

function paragraphs(row: Row<StoryHeader>, most: number): string | undefined {
  const text = row.lines('Text');
  if (isError(text)) return row.complain('Text', `Text shows ${text}. Retype it after a '.`);
  if (holdsAddress(text)) return row.complain('Text', NAME_NOT_ADDRESS);
  return text.length <= most
    ? text
    : row.complain('Text', `Text has ${text.length} characters, and at most ${most} fit.`);
}

function linkIn(row: Row<StoryHeader>): string | undefined {
  const link = row.text('Link').replace(/^www\./i, 'https://$&');
  // An @ before the first slash would hide where it really leads.
  if (
    link === '' ||
    (link.length <= LIMITS.reasonChars && /^https:\/\/[^\s<>/@\\]+(\/[^\s<>]*)?$/i.test(link))
  )
    return link;
  return row.complain(
    'Link',
    `${quoted(link)} is not a link. Paste the address itself, from https:// on, in at most ${LIMITS.reasonChars} characters.`,
  );
}

/** The first of these lists that knows the name. */
function subjectIn(
  row: Row<StoryHeader>,
  header: StoryHeader,
  what: string,
  ...lists: Names[]
): string | undefined {
  const found = lists.map((it) => it.find(row.text(header))).find((it) => it !== undefined);
  return found ?? row.oneOf(header, new Names(lists.flatMap(({ all }) => all)), what);
}

/** Undefined if the row has a fault. */
export function readStory(
  row: Row<StoryHeader>,
  kind: Story['kind'],
  league: League,
): Story | undefined {
  const [places, factions, players] = [
    locationNames(league),
    factionLookup(league),
    playerNames(league),
  ];
  const about =
    kind === 'Dispatch' && row.text('About') === ''
      ? ''
      : kind === 'Award'
        ? subjectIn(row, 'About', 'a player or a faction', players, factions)
        : subjectIn(row, 'About', 'a Location or a faction', places, factions);
  // Once the cycles are over, a dispatch is filed after the last.
  const present = league.cycle - Number(league.phase === 'over' && kind !== 'Dispatch');
  const cycle =
    kind === 'Lore'
      ? 0
      : row.text('Cycle') === ''
        ? present
        : row.whole('Cycle', 1, LIMITS.cycles + 1);
  const title = (kind === 'Lore' || row.required('Title')) && row.upTo('Title', 2 * MAX_NAME_CHARS);
  const text =
    kind === 'Award' || row.required('Text') ? paragraphs(row, LIMITS.storyChars) : undefined;
  const link = linkIn(row);
  if (
    about === undefined ||
    cycle === undefined ||
    title === undefined ||
    text === undefined ||
    link === undefined
  )
    return undefined;
  return { kind, cycle, about, by: '', title, text, link };
}

/** What a report needs of a game's card. */
type Card = Omit<GameResult, keyof Score> & { readonly id: string; readonly cycle: number };

/** Who may tell of a game: its players, and either faction. */
export const tellersOf = (card: Card): string[] =>
  [...playersIn(card), card.attacker, card.defender].filter(Boolean);

export function readReport(
  row: Row<StoryHeader>,
  league: League,
  cardOf: (id: string) => Card | undefined,
): Story | undefined {
  const id = row.required('About')?.toUpperCase().replace(/\s/g, '').replace(/[–—]/, '-');
  const card =
    id &&
    (cardOf(id) ??
      row.complain('About', `${quoted(id)} is not a game. Copy its Match from Results.`));
  const by = subjectIn(
    row,
    'By',
    'a player or a faction',
    playerNames(league),
    factionLookup(league),
  );
  const stranger = card && by && !tellersOf(card).some((it) => fold(it) === fold(by));
  if (stranger) row.complain('By', `${by} is not in ${id}. Put the players on Results first.`);
  const [text, link] = [paragraphs(row, LIMITS.reportChars), linkIn(row)];
  if (text === '' && link === '') return row.complain('Text', 'Text is empty.');
  if (!card || !by || stranger || text === undefined || link === undefined) return undefined;
  return { kind: 'Report', cycle: card.cycle, about: card.id, by, title: '', text, link };
}

/** One that is written for a later cycle is not shown until then. */
export const isOut = ({ cycle }: Story, league: Present): boolean => cycle <= league.cycle;

export function latestDispatch(stories: readonly Story[]): Story | null {
  return stories.reduce<Story | null>(
    (last, it) => (it.kind === 'Dispatch' && it.cycle >= (last?.cycle ?? 0) ? it : last),
    null,
  );
}
