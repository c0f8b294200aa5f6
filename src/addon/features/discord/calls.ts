import * as v from 'valibot';
import {
  DISCORD_ID,
  payloadOf,
  postingAddress,
  refusalText,
} from '../../../league/stories/discord';
import type { Attempt } from '../../../league/view/view';
import { call, TEXT } from '../../access/call';
import { COMBATANTS, MASTERS, anyOf } from '../../access/gates';
import { bearerKey, bearerOf, isInLeague } from '../../access/links';
import { Refused } from '../../../input/refused';
import type { Snapshot } from '../../store/snapshot';
import type { Changes } from '../../store/changes';
import { put } from '../../store/properties';
import { HOLDER } from '../people/site';
import { idsOf } from './announce';
import { attemptOf, presentNews, recording, waitingIn, webhookIn } from './outbox';
import { mapBytes } from './send';
import { notingPost } from './story-posts';

/** `change` is null for a post that is done with, which may have become a `message`. */
function updating(
  snapshot: Snapshot,
  id: string,
  change: Partial<Attempt> | null,
  message = '',
): Changes {
  const waiting = waitingIn(snapshot);
  const { properties } = snapshot;
  const post = waiting.find((it) => it.post.id === id)?.post;
  const found = post ?? properties.get('outbox')?.find((it) => it.id === id);
  if (!found) return {};
  const outcome = new Map([[id, change && { ...attemptOf(found), ...change }]]);
  const noted = post ? notingPost(properties, post, message) : [];
  return { properties: [...recording(properties, idsOf(waiting), outcome), ...noted] };
}

/** What the League Master's browser needs to send a post itself. */
export interface Parcel {
  readonly address: string;
  readonly payload: string;
  /** The map in Base64; empty if none goes with it. */
  readonly png: string;
}

export const DISCORD_CALLS = {
  /** An empty address turns Discord off. What happened before it is turned on is not posted. */
  setWebhook: call({
    gate: MASTERS,
    args: v.object({ address: TEXT }),
    decide(snapshot, args): Changes {
      const [{ properties, journal }, address] = [snapshot, args.address.trim()];
      if (address === '') return { properties: [put('webhook', null), put('outbox', null)] };
      if (!postingAddress(address))
        throw new Refused(
          'That is not a webhook. In Discord: channel settings → Integrations → Webhooks → Copy Webhook URL.',
        );
      const past = webhookIn(properties)
        ? []
        : [
            put(
              'told',
              presentNews(snapshot).map(({ id }) => id),
            ),
            put('toldSince', journal.entries.length),
          ];
      // What the old address refused is tried at once.
      const unsure = (properties.get('outbox') ?? []).filter(({ state }) => state === 'unsure');
      return { properties: [put('webhook', address), put('outbox', unsure), ...past] };
    },
  }),

  setDiscordId: call({
    gate: anyOf(COMBATANTS, MASTERS),
    args: v.object({ holder: HOLDER, id: TEXT }),
    decide({ league }, { holder, id }, viewer): Changes {
      const own = holder.name === (holder.role === 'player' ? viewer.player : viewer.faction);
      if (!(own || viewer.master) || !isInLeague(league, holder))
        throw new Refused('You can give only your own Discord id.');
      const which = bearerKey(bearerOf(league, holder));
      if (id.trim() !== '' && !DISCORD_ID.test(id.trim()))
        throw new Refused(
          'A Discord id is 17 to 20 digits. Turn on Developer Mode, then use Copy User ID.',
        );
      return { properties: [put('ping', id.trim() || null, which)] };
    },
  }),

  /** From here until `finishPost`, nothing else sends it. `again` is for one that may have arrived. */
  claimPost: call({
    gate: MASTERS,
    args: v.object({ id: TEXT, again: v.boolean() }),
    decide(snapshot, { id, again }) {
      const { properties, league } = snapshot;
      const { post, map } = waitingIn(snapshot).find((it) => it.post.id === id) ?? {};
      const address = webhookIn(properties);
      if (!post || !address || (post.state === 'unsure' && !again))
        throw new Refused('That post has gone out in the meantime, or is no longer true.');
      const value: Parcel = {
        address,
        payload: payloadOf(post),
        png: map ? Utilities.base64Encode(mapBytes(league, map())) : '',
      };
      return {
        ...updating(snapshot, id, { state: 'unsure', fault: 'A browser was sending it.' }),
        value,
      };
    },
  }),

  /** Without a refusal, it was posted or is not wanted. With one, it waits again. */
  finishPost: call({
    gate: MASTERS,
    args: v.object({
      id: TEXT,
      message: v.optional(TEXT),
      refusal: v.optional(v.object({ status: v.number(), code: v.number() })),
    }),
    decide: (snapshot, { id, message, refusal }): Changes =>
      updating(
        snapshot,
        id,
        refusal
          ? { state: 'waiting', fault: `Your browser was refused too. ${refusalText(refusal)}` }
          : null,
        message,
      ),
  }),
};
