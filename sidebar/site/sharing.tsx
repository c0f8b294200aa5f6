import type { JSX } from 'preact';
import type { Boot } from '../../src/addon/doors/pages';
import { placeText, usePlace } from '../app/place';
import { Copyable, QrCode } from '../share/copyable';

/** It never has a key. Empty where the page cannot know it. */
export const publicAddress = ({ site = '', view }: Boot): string =>
  view ? location.href.replace(/[?#].*/, '') : site;

export function Share({ boot, close }: { boot: Boot; close(): void }): JSX.Element {
  usePlace('at');
  const query = boot.player ? `?player=${encodeURIComponent(boot.player)}` : '';
  const address = publicAddress(boot) + query + (placeText() && `#${placeText()}`);
  return (
    <aside class="card share" aria-label="Share">
      <div>
        <h2>Share this page</h2>
        <p>Anyone may have this address. It shows only what is public.</p>
        <Copyable label="public address" text={address} rows={2} />{' '}
        <button onClick={close}>Close</button>
      </div>
      <QrCode label="QR code of the public address" address={address} />
    </aside>
  );
}

export function PrivateWarning({ share = false }: { share?: boolean }): JSX.Element {
  return (
    <p class="private" role="note">
      <b>Private page.</b> Never copy the address bar: it lets anyone act as you.
      {share && ' Use Share.'}
    </p>
  );
}
