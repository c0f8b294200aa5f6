import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reply } from '../../src/addon/doors/page-calls';
import type { Parcel } from '../../src/addon/features/discord/calls';
import { hasStarted } from '../../src/league/journal/league';
import {
  announcementText,
  fieldIn,
  NEVER,
  numberIn,
  type Refusal,
} from '../../src/league/stories/discord';
import { latestNews } from '../../src/league/stories/news';
import type { Holder, Office, Post } from '../../src/league/view/view';
import { withHistory, type Whole } from '../app/history';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';
import { Copyable } from './copyable';
import { DiscordId } from './discord-id';
import { HolderSelect } from './holders';
import { dayText } from '../parts/due';

/** Null if there is no telling whether Discord took it. */
async function postFromBrowser({
  address,
  payload,
  png,
}: Parcel): Promise<{ message?: string; refusal?: Refusal } | null> {
  const body = new FormData();
  body.set('payload_json', payload);
  if (png)
    body.set(
      'files[0]',
      new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))], { type: 'image/png' }),
      'tacmap.png',
    );
  try {
    const response = await fetch(address, { method: 'POST', body });
    if (response.ok) return { message: fieldIn(await response.text(), 'id') };
    return { refusal: { status: response.status, code: numberIn(await response.text(), 'code') } };
  } catch {
    return null;
  }
}

function Waiting({ post }: { post: Post }): JSX.Element {
  const { ask } = useSession();
  const unsure = post.state === 'unsure';

  async function send(): Promise<Reply> {
    const claim = await ask('claimPost', { id: post.id, again: unsure });
    if (!claim.ok) return claim;
    const outcome = await postFromBrowser(claim.value);
    return outcome === null
      ? { ok: false, problems: ['Your browser got no answer from Discord.'] }
      : ask('finishPost', { id: post.id, ...outcome });
  }

  return (
    <div class="card">
      <div class="post" tabIndex={0}>
        {post.content}
      </div>
      <p class="muted">
        {post.fault}{' '}
        {unsure
          ? 'It may have arrived: look at the channel before you send it.'
          : post.notBefore !== NEVER && `It is tried again after ${dayText(post.notBefore)}.`}
      </p>
      <div class="row wrap">
        <Action run={send}>Send from this browser</Action>
        <Action run={() => ask('finishPost', { id: post.id })}>Discard</Action>
      </div>
    </div>
  );
}

const Announcement = withHistory(({ view }: Whole): JSX.Element | null => {
  const text = announcementText(latestNews(view));
  return text ? <Copyable label="announcement" text={text} rows={6} /> : null;
});

export function Discord({ office: { outbox } }: { office: Office }): JSX.Element {
  const { view, ask } = useSession();
  const [address, setAddress] = useState('');
  const [holder, choose] = useState<Holder | undefined>();
  return (
    <>
      {outbox?.map((post) => (
        <Waiting key={post.id} post={post} />
      ))}
      {hasStarted(view.league) && <Announcement />}
      <p class="muted">
        {outbox
          ? 'A webhook is set, so news and reminders are posted for you.'
          : 'With a webhook, news and reminders are posted for you. Its address reaches no cell.'}
      </p>
      <Input label="Webhook address" type="url" value={address} onChange={setAddress} />
      <Action
        disabled={!address && !outbox}
        run={() => ask('setWebhook', { address })}
        done={() => setAddress('')}
      >
        {address || !outbox ? 'Save webhook' : 'Turn Discord off'}
      </Action>
      {outbox && <HolderSelect label="Ping" value={holder} onChange={choose} />}
      {outbox && holder && <DiscordId key={JSON.stringify(holder)} holder={holder} />}
    </>
  );
}
