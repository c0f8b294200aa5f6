import { hoursAfter } from '../../../league/journal/deadline';
import { type Attempt, type Post } from '../../../league/view/view';
import { Transaction } from '../../store/transaction';
import type { Snapshot } from '../../store/snapshot';
import { put } from '../../store/properties';
import { attemptOf, recording, waitingIn, webhookIn, type Waiting } from './outbox';
import { send, unsend } from './send';
import { forgettingPosts, notingPost, orphanedPosts, type Posted } from './story-posts';

/** A webhook takes five requests in two seconds. */
const POSTS_AT_ONCE = 4;
const SENDING = 'It is being sent, or the run that was sending it stopped.';
/** No run lasts longer. */
const SENDING_HOURS = 0.1;

/** The posts that one run has taken it upon itself to send. */
export interface Batch {
  readonly waiting: readonly Waiting[];
  readonly due: readonly Waiting[];
  /** Those to delete. */
  readonly orphans: readonly Posted[];
}

export const idsOf = (waiting: readonly Waiting[]): string[] => waiting.map(({ post }) => post.id);

/** Discord never fails what came before it. */
function despiteDiscord<T>({ properties }: Snapshot, work: (webhook: string) => T): T | null {
  const webhook = webhookIn(properties);
  if (!webhook) return null;
  try {
    return work(webhook);
  } catch (error) {
    console.warn(`Discord was not told: ${String(error).split(webhook).join('the webhook')}`);
    return null;
  }
}

/** Picks what is due, if there is a webhook. */
export function claimPosts(transaction: Transaction): Batch | null {
  const snapshot = transaction.snapshot();
  const { properties, journal, now } = snapshot;
  return despiteDiscord(snapshot, () => {
    // A restored version of the Journal is shorter, and what is added to it is news.
    if ((properties.get('toldSince') ?? 0) > journal.entries.length)
      properties.stage(put('toldSince', journal.entries.length));
    // One run sends at a time, so that posts keep their order.
    if (properties.get('outbox')?.some((it) => it.fault === SENDING && it.notBefore > now))
      return null;
    const waiting = waitingIn(snapshot);
    const next = waiting.filter(({ post }) => post.state === 'waiting');
    const due = (next[0]?.post.notBefore ?? now) <= now ? next.slice(0, POSTS_AT_ONCE) : [];
    // Marked before they go, so that a run that dies while sending leaves them to a person.
    const unsure = {
      state: 'unsure',
      fault: SENDING,
      notBefore: hoursAfter(now, SENDING_HOURS),
    } as const;
    const claimed = new Map(due.map(({ post }) => [post.id, { ...attemptOf(post), ...unsure }]));
    transaction.set(...recording(properties, idsOf(waiting), claimed));
    const orphans = orphanedPosts(snapshot).slice(0, POSTS_AT_ONCE);
    return due.length + orphans.length > 0 ? { waiting, due, orphans } : null;
  });
}

/** Sends them without the lock, so that a silent Discord holds up nobody else. Gives the league with the outcome in its properties. */
export function deliver(snapshot: Snapshot, { waiting, due, orphans }: Batch): Snapshot {
  const after = despiteDiscord(snapshot, (webhook) => {
    const outcomes = new Map<string, Attempt | null>(
      due.map(({ post }) => [post.id, attemptOf(post)]),
    );
    const messages = new Map<Post, string>();
    for (const it of due) {
      const outcome = send(webhook, it, snapshot.league, snapshot.now);
      outcomes.set(it.post.id, typeof outcome === 'string' ? null : outcome);
      if (typeof outcome !== 'string') break;
      messages.set(it.post, outcome);
    }
    const gone: Posted[] = [];
    for (const it of orphans) {
      if (!unsend(webhook, it.message)) break;
      gone.push(it);
    }
    return Transaction.run((transaction) => {
      const properties = transaction.properties.speaking(snapshot.league.names);
      properties.stage(...forgettingPosts({ ...snapshot, properties }, gone));
      for (const [post, message] of messages)
        properties.stage(...notingPost(properties, post, message));
      // Meanwhile a post may have been discarded, or its season ended.
      const kept = (properties.get('outbox') ?? []).map(({ id }) => id);
      const ours = [...outcomes].filter(([id]) => kept.includes(id));
      transaction.set(
        ...recording(properties, [...new Set([...idsOf(waiting), ...kept])], new Map(ours)),
      );
      return { ...snapshot, properties };
    });
  });
  return after ?? snapshot;
}
