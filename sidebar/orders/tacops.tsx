import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPastChoosing, SEAL_AGAIN } from '../../src/league/games/sealing';
import { scoredTacOps } from '../../src/league/journal/league';
import { shortReceipt } from '../../src/league/journal/receipts';
import { sealedText } from '../../src/league/text/seal-text';
import { tacOpsText } from '../../src/league/text/tacops-text';
import type { Secrets } from '../../src/league/view/view';
import { tacOpsKnown, tacOpsOffered } from '../../src/rules/objectives';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { Notice } from '../parts/notices';
import { Panel } from '../parts/panel';
import { Copyable } from '../share/copyable';
import { dayText } from '../parts/due';

export function HiddenTacOps({
  secrets,
  word,
}: {
  secrets: Secrets;
  word?: string;
}): JSX.Element | null {
  const { view, ask } = useSession();
  const { league } = view;
  const [wanted, want] = useState<string>(secrets.tacOps ?? '');
  const scored = scoredTacOps(league, secrets.faction);
  const held = scored ?? secrets.tacOps;
  const [code, setCode] = useState('');
  const { closed, waits, lost, outdated } = secrets.choice;
  const open = !closed;
  const offered = (lost ? tacOpsKnown : tacOpsOffered)(league.setup);
  const chosen = offered.find((it) => it === wanted);
  const shown = open ? chosen : held;
  const receipt = view.seals.find(({ faction }) => faction === secrets.faction)?.tacOps;
  if (offered.length === 0 && !held && !receipt) return null;
  return (
    <section>
      <h2>Hidden TacOps</h2>
      {outdated && (
        <Notice tone="warn">
          {SEAL_AGAIN} {held && !offered.includes(held) && `${held} is no longer offered.`}
        </Notice>
      )}
      {open && (
        <Select
          label="TacOps"
          none="Choose…"
          value={chosen ?? ''}
          choices={offered}
          onChange={want}
        />
      )}
      {shown && (
        <p>
          <b>{shown}:</b> {tacOpsText(league.setup, shown)}. {scored && 'Scored, and now public.'}
        </p>
      )}
      {receipt && !scored && (
        <p class="muted">
          {held ?? 'It'} was sealed {dayText(sealedText(receipt))}, receipt{' '}
          <code>{shortReceipt(receipt.receipt)}</code>.
        </p>
      )}
      {waits && (
        <p class="muted">
          It is sealed, and counts once the League Master allows it, without seeing it.
        </p>
      )}
      {secrets.code && !scored && (
        <Panel title="If the league moves to another sheet">
          <p class="muted">
            Keep this code to yourself. After an import or in a copy, it proves that you seal the
            same TacOps again.
          </p>
          <Copyable label="TacOps code" text={secrets.code} />
        </Panel>
      )}
      {open && lost && (
        <Input
          label="Code of the TacOps that you sealed before, if you kept it"
          value={code}
          onChange={setCode}
        />
      )}
      {open && chosen && (chosen !== held || code !== '' || outdated) && (
        <>
          <p class="fault">
            {chosen === held && outdated ? 'Not sealed again.' : 'Not sealed.'}{' '}
            {isPastChoosing(league, secrets.faction)
              ? code === '' && 'It will count only if the League Master allows it.'
              : 'The first reveal makes it final.'}
          </p>
          <Action run={() => ask('sealTacOps', { tacOps: chosen, code, word })}>Seal TacOps</Action>
        </>
      )}
    </section>
  );
}
