import type { Post } from '../view/view';
import type { News } from './news';

/** Discord's limits for one message. */
const MESSAGE_CHARS = 2000;
const MOST_MENTIONS = 100;
const MENTIONS_A_LINE = 20;
/** The flag that stops previews of links. */
const SUPPRESS_EMBEDS = 4;

const WEBHOOK =
  /^https:\/\/(?:canary\.|ptb\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)\/?(?:\?(.*))?$/;
export const DISCORD_ID = /^\d{17,20}$/;

/** Null if this is no webhook. Without a version, Discord uses an old one whose waits are in milliseconds. */
export function postingAddress(webhook: string): string | null {
  const [, path, query] = WEBHOOK.exec(webhook) ?? [];
  const parameters = (query?.split('&') ?? []).filter((it) => !it.startsWith('wait='));
  if (!path || !parameters.every((it) => /^thread_id=\d+$/.test(it))) return null;
  return [`https://discord.com/api/v10/webhooks/${path}?wait=true`, ...parameters].join('&');
}

/** What Discord said of a post that it did not take. */
export interface Refusal {
  readonly status: number;
  /** Discord's own number for the cause, or 0. */
  readonly code: number;
}

/** A field of Discord's JSON, as text. Cloudflare answers for it in HTML, which has none. */
export function fieldIn(body: string, field: 'id' | 'code' | 'retry_after'): string {
  try {
    return String((JSON.parse(body) as Record<string, unknown>)[field] ?? '');
  } catch {
    return '';
  }
}

export const numberIn = (body: string, field: 'code' | 'retry_after'): number =>
  Number(fieldIn(body, field)) || 0;

/** Discord asks that an address which gets one of these is not used again. */
export const isGone = ({ status }: Refusal): boolean => status === 401 || status === 404;

/** The `notBefore` of a post that waits for another address. */
export const NEVER = '9999-12-31 00:00';

const GIVE_THREAD =
  "With Developer Mode on, right-click the thread or forum post and click Copy Thread ID. Save the webhook's address again with ?thread_id= and that number at its end.";

const REMEDIES_BY_CODE: Record<number, string> = {
  10003: `The webhook's channel has no such thread. ${GIVE_THREAD}`,
  50083: 'The thread is archived. Open it again in Discord.',
  160005: 'The thread is locked. Unlock it in Discord.',
  200000: "The server's AutoMod blocked this post. Change its rule, or click Discard.",
  220001: `The channel is a forum. Make a post there for the league's news. ${GIVE_THREAD}`,
};

function remedyFor(refusal: Refusal): string {
  const { status } = refusal;
  if (isGone(refusal))
    return 'The webhook was deleted, or its address is cut short. Copy it again and save it here.';
  if (status === 429 || status === 403)
    return 'It limits or blocks some senders, and often Google. Send from this browser, or wait.';
  if (status >= 500) return 'The trouble is at Discord, so wait.';
  return 'It will not take this post. Copy the text into the channel, and click Discard.';
}

export const refusalText = (refusal: Refusal): string =>
  `Discord answered ${refusal.status}. ${REMEDIES_BY_CODE[refusal.code] ?? remedyFor(refusal)}`;

/** Names stay text: no formatting, no link and no mention. */
function plain(text: string): string {
  return text
    .replace(/[\\*_~`|<>[\]#]/g, '\\$&')
    .replace(/^[-+] /, '\\$&')
    .replace(/@|:(?=\/\/)/g, '$&\u200b');
}

/** A line that fits no message is cut between words, into pieces that `plain` may double. */
function piecesOf(line: string): string[] {
  if (line !== '' && plain(line).length <= MESSAGE_CHARS) return [plain(line)];
  return (line.match(/\S[^]{0,989}(?=\s|$)|\S{1,990}/gu) ?? []).map(plain);
}

/** The news as messages that each fit, split between lines where it can be. */
export function messagesOf(
  { title, lines, link }: Pick<News, 'title' | 'lines' | 'link'>,
  discordIds: readonly string[] = [],
  due?: Date,
): string[] {
  const ids = [...new Set(discordIds)];
  const mentions = Array.from({ length: Math.ceil(ids.length / MENTIONS_A_LINE) }, (_, line) =>
    ids
      .slice(line * MENTIONS_A_LINE, (line + 1) * MENTIONS_A_LINE)
      .map((id) => `<@${id}>`)
      .join(' '),
  );
  const pieces = lines.flatMap(piecesOf);
  const messages = [`**${plain(title)}**`];
  const ownTime = due ? [`In your own time, orders are due <t:${due.getTime() / 1000}:F>`] : [];
  for (const line of [...pieces, ...(link ? [`<${link}>`] : []), ...ownTime, ...mentions]) {
    const joined = `${messages[messages.length - 1]}\n${line}`;
    if (joined.length <= MESSAGE_CHARS) messages[messages.length - 1] = joined;
    else messages.push(line);
  }
  return messages;
}

/** The `payload_json` of a post. Only mentions that we wrote ourselves survive `plain`. */
export function payloadOf({ content }: Post): string {
  const users = [...content.matchAll(/<@(\d+)>/g)].map(([, id]) => id).slice(0, MOST_MENTIONS);
  return JSON.stringify({
    content,
    allowed_mentions: { parse: [], users },
    flags: SUPPRESS_EMBEDS,
  });
}

export function announcementText(news: readonly News[]): string {
  return news.flatMap((it) => messagesOf(it)).join('\n\n');
}
