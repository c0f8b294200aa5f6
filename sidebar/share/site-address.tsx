import type { JSX } from 'preact';
import { HOW_TO_PUBLISH } from '../../src/league/view/release';
import type { Office } from '../../src/league/view/view';
import { useEdits } from '../app/form';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';
import { Warnings } from '../parts/notices';

export function SiteAddress({ office }: { office: Office }): JSX.Element {
  const { ask } = useSession();
  const form = useEdits('site', { address: office.site });
  return (
    <>
      {office.site ? (
        <p>
          <a href={office.site} target="_blank" rel="noreferrer">
            Open the website
          </a>
        </p>
      ) : (
        <p class="muted">{HOW_TO_PUBLISH} Paste it here.</p>
      )}
      <Input label="Web app address" type="url" {...form.field('address')} />
      {(form.dirty || office.siteWarning) && (
        <Action run={() => ask('setSite', form.values)} done={form.close}>
          {form.dirty ? 'Save address' : 'Try the address'}
        </Action>
      )}
      <Warnings lines={[office.siteWarning]} />
    </>
  );
}
