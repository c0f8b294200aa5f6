import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { same } from '../../src/input/data';
import { counted } from '../../src/input/text';
import { hasLink, lackingLinks } from '../../src/league/view/link-holders';
import type { Holder, Office } from '../../src/league/view/view';
import { useHeld } from '../app/kept';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Asking } from '../parts/asking';
import { Panel } from '../parts/panel';
import { HolderSelect, holderText } from './holders';
import { LinkCards, type MadeLink } from './link-cards';
import { dayText } from '../parts/due';

const OWN: Holder = { role: 'League Master', name: '' };

export const useMadeLinks = (): ReturnType<typeof useHeld<readonly MadeLink[]>> => useHeld('links');

export function PrivateLinks({ office, onMade }: { office: Office; onMade?(): void }): JSX.Element {
  const { view, ask } = useSession();
  const [holder, choose] = useState<Holder | undefined>();
  const [held, hold] = useMadeLinks();
  const made = (held ?? []).filter((it) => hasLink(office, it.holder));
  const lacking = lackingLinks(view.league, office);
  function show(links: readonly MadeLink[]): void {
    hold([...links, ...made.filter((it) => !links.some((link) => same(link.holder, it.holder)))]);
    onMade?.();
  }
  const replacer = (holders: Holder[], caption: string, loss: string): JSX.Element => (
    <Asking
      key={loss}
      question={`${loss} will stop working at once.`}
      yes="Yes, replace"
      run={() => ask('makeLinks', { holders })}
      done={show}
    >
      {caption}
    </Asking>
  );
  const maker = (whose: Holder, noun: string): JSX.Element =>
    hasLink(office, whose) ? (
      replacer([whose], `Replace ${noun}`, `The link that ${holderText(whose)} has now`)
    ) : (
      <Action run={() => ask('makeLinks', { holders: [whose] })} done={show}>
        Make {noun}
      </Action>
    );
  return (
    <>
      <p class="muted">A private link needs no Google account.</p>
      {lacking.length > 0 && (
        <Action primary run={() => ask('makeMissingLinks', {})} done={show}>
          Make {counted(lacking.length, 'missing link')}
        </Action>
      )}
      <HolderSelect label="Link for" value={holder} onChange={choose} />
      {holder && maker(holder, 'link')}
      <Panel title="Your own link">
        <p class="muted">
          With it you run each cycle from a phone: steps, rulings, disputes, deadlines and
          dispatches. It shows no sealed order and makes no links.
        </p>
        {maker(OWN, 'your link')}
      </Panel>
      {office.links.length > 0 && (
        <Panel title={`${counted(office.links.length, 'link')} in use`}>
          {office.links.map((link) => (
            <div class="row wrap" key={JSON.stringify(link.holder)}>
              <div class="field">
                {holderText(link.holder)}
                <br />
                <small>Made {dayText(link.made)}</small>
              </div>
              <Action run={() => ask('revokeLink', { holder: link.holder })}>Revoke</Action>
            </div>
          ))}
          {replacer(
            office.links.map((it) => it.holder),
            'Replace every link',
            'Every link that has been given out',
          )}
        </Panel>
      )}
      {made.length > 0 && <LinkCards links={made} />}
    </>
  );
}
