import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { zoneIn } from '../../src/input/time-zone';
import { zoneText } from '../../src/league/journal/deadline';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { dayText, ownZone } from '../parts/due';
import { Select } from '../parts/fields';

/** Until a zone is confirmed, this device's is offered. `office.zoneConfirmed` says whether one is. */
export function TimeZone(): JSX.Element {
  const { view, ask } = useSession();
  const [confirmed, own] = [view.office?.zoneConfirmed, zoneIn(ownZone()) ?? view.zone];
  const [zone, choose] = useState(confirmed ? view.zone : own);
  const zones = [...new Set([own, view.zone, ...Intl.supportedValuesOf('timeZone')])].sort();
  async function save(): ReturnType<typeof ask<'view'>> {
    const reply = await ask('setTimeZone', zone === view.zone ? {} : { zone });
    return reply.ok ? ask('view', {}) : reply;
  }
  return (
    <>
      <p class="muted">
        Deadlines follow {zoneText(view.zone)}, by which it is now {dayText(view.now)}.
        {zone !== view.zone &&
          ' After a change, a deadline of 20:00 is still at 20:00, in the new zone.'}
      </p>
      <Select label="Time zone" choices={zones} value={zone} onChange={choose} />
      <Action primary={!confirmed} disabled={confirmed && zone === view.zone} run={save}>
        Use {zoneText(zone)}
      </Action>
    </>
  );
}
