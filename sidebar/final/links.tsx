import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allianceNames } from '../../src/cataclysm/plan';
import { SEVERAL_ACCOUNTS } from '../../src/league/text/google-text';
import { HOW_TO_PUBLISH } from '../../src/league/view/release';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Warnings } from '../parts/notices';
import { Panel } from '../parts/panel';
import { Copyable, QrCode } from '../share/copyable';
import type { Props } from './parts';

function Shared({ label, address }: { label: string; address: string }): JSX.Element {
  return (
    <div class="card">
      <QrCode label={`QR code of the ${label}`} address={address} />
      <Copyable label={label} text={`${address}\n${SEVERAL_ACCOUNTS}`} rows={5} />
    </div>
  );
}

export function Links({ final }: Props): JSX.Element {
  const [address, type] = useState(final.site);
  const [alliance, choose] = useState('');
  const [made, show] = useState<{ label: string; address: string; no: number } | null>(null);
  const label = `link for ${alliance || 'the organiser'}`;
  const no = final.battle.plan.alliances.find(({ name }) => name === alliance)?.no ?? 0;
  const giving = (
    <>
      <Input label="Web app address" type="url" value={address} onChange={type} />
      <Action run={() => final.ask('finalSite', { address })}>
        {address && address === final.site ? 'Try the address' : 'Save address'}
      </Action>
    </>
  );
  if (!final.site) {
    return (
      <Panel title="Phones and projectors">
        <p class="muted">They use the website. {HOW_TO_PUBLISH}</p>
        {giving}
      </Panel>
    );
  }
  return (
    <Panel title="Phones and projectors">
      <p class="muted">
        The organiser's link runs the clock and the scores. A commander's link shares out points,
        bids and names the warmaster. Each is shown once, and replaces the last.
      </p>
      <Warnings lines={final.siteWarning ? [final.siteWarning] : []} />
      {final.siteWarning && giving}
      <div class="row wrap">
        <Select
          label="Private link for"
          none="The organiser"
          choices={allianceNames(final.battle.plan)}
          value={alliance}
          onChange={choose}
        />
        <Action
          run={() => final.ask('finalLink', { alliance: alliance || null })}
          done={({ said: [link = ''] }) => show({ label, address: link, no })}
        >
          Make link
        </Action>
      </div>
      {made && final.linked.includes(made.no) && <Shared {...made} />}
      <Shared label="public link" address={`${final.site}?page=final`} />
    </Panel>
  );
}
