import type { JSX } from 'preact';
import { SEVERAL_ACCOUNTS } from '../../src/league/text/google-text';
import type { Holder } from '../../src/league/view/view';
import { useSession } from '../app/session';
import { Copyable, QrCode } from './copyable';
import { holderText } from './holders';

export interface MadeLink {
  readonly holder: Holder;
  readonly address: string;
}

const PURPOSE: Readonly<Record<Holder['role'], string>> = {
  'League Master': 'It runs the league.',
  player: 'Your games and scores.',
  Spiremaster: "Your faction's secret orders.",
};

/** Links that have just been made: to copy or print all together, and one card each. */
export function LinkCards({ links }: { links: readonly MadeLink[] }): JSX.Element {
  const league = useSession().view.league.setup.options.name || 'Hive War';
  const all = links.map(
    ({ holder, address }) => `${holderText(holder)}\n${address}\n${SEVERAL_ACCOUNTS}`,
  );
  return (
    <>
      <p role="status">
        Copy or print {links.length > 1 ? 'these' : 'this'} now: a link is shown only until you
        close this page. Give each person their own, and open nobody else's.
      </p>
      {links.length > 1 && <Copyable label="all links" text={all.join('\n\n')} rows={2} />}
      <button onClick={() => print()}>Print cards</button>
      <div class="link-cards">
        {links.map(({ holder, address }) => (
          <div class="card" key={address}>
            <h3>{holderText(holder)}</h3>
            <QrCode label={`QR code for ${holderText(holder)}`} address={address} />
            <div class="printed">
              <p>
                <b>{league}.</b> {PURPOSE[holder.role]} Keep this card to yourself.
              </p>
              <p>{address}</p>
              <p>{SEVERAL_ACCOUNTS}</p>
            </div>
            <div class="unprinted">
              <Copyable label="link" text={`${address}\n${SEVERAL_ACCOUNTS}`} rows={2} />
            </div>
          </div>
        ))}
      </div>
    </>
  );
}
