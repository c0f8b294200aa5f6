import type { JSX } from 'preact';
import { factionNames } from '../../src/league/journal/league';
import { WAY_TEXT, WAYS } from '../../src/league/text/office-text';
import type { Office } from '../../src/league/view/view';
import { useEdits } from '../app/form';
import type { Answered } from '../app/server';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input } from '../parts/fields';
import { Panel } from '../parts/panel';

export function Spiremasters({ office }: { office: Office }): JSX.Element {
  const { view, ask } = useSession();
  const factions = factionNames(view.league);
  const saved = {
    ...Object.fromEntries(factions.map((it) => [it, ''])),
    ...Object.fromEntries(office.spiremasters),
  };
  const form = useEdits('spiremasters', saved);
  const spiremasters = factions.flatMap((faction) => {
    const address = form.changed[faction];
    return address === undefined ? [] : { faction, address };
  });
  const picked = WAYS.find((it) => it === form.changed.way);
  const way = picked ?? office.way;
  const chosen = office.wayChosen ? picked : way;
  const ways = (
    <fieldset>
      <legend>How they give orders</legend>
      {WAYS.map((it) => (
        <label key={it} class="choice">
          <input
            type="radio"
            name="way"
            checked={it === way}
            onChange={() => form.set({ way: it })}
          />
          <span>
            {WAY_TEXT[it].name}
            <br />
            <small>{WAY_TEXT[it].risk}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
  const addresses = (
    <>
      <p class="muted">
        Each one's Google address, which reaches no cell. Someone who is replaced loses their links,
        and becomes a viewer.
      </p>
      {factions.map((faction) => (
        <Input
          key={faction}
          label={`Spiremaster of ${faction}`}
          type="email"
          {...form.field(faction)}
        />
      ))}
    </>
  );
  return (
    <>
      {office.wayChosen ? (
        <>
          <p>They give orders {WAY_TEXT[way].name.replace(/^./, (it) => it.toLowerCase())}.</p>
          <Panel title="Change how they give orders">{ways}</Panel>
        </>
      ) : (
        ways
      )}
      {way === 'sheet' || office.spiremasters.length > 0 ? (
        addresses
      ) : (
        <Panel title="Their addresses, if you like">{addresses}</Panel>
      )}
      <Action
        disabled={office.wayChosen && !form.dirty}
        run={() => ask('nameSpiremasters', { spiremasters, way: chosen })}
        done={form.close}
      >
        Save Spiremasters
      </Action>
    </>
  );
}

export function Masters({ office }: { office: Office }): JSX.Element {
  const { ask } = useSession();
  const edits = useEdits('named masters', {
    master: office.master,
    deputies: office.deputies.join(', '),
  });
  async function save(): Promise<Answered<unknown>> {
    const reply = await ask('nameMasters', edits.changed);
    // That call needs no league, so its reply brings no view.
    if (reply.ok) await ask('view', {});
    return reply;
  }
  return (
    <>
      <p class="muted">
        A deputy can do all that the League Master can, except this. After a hand-over, Start Here
        says what is left to do.
      </p>
      <Input label="League Master" type="email" {...edits.field('master')} />
      <Input label="Deputies, with commas between" {...edits.field('deputies')} />
      <Action disabled={!edits.dirty} run={save} done={edits.close}>
        {edits.values.master === office.master ? 'Save deputies' : 'Hand the league over'}
      </Action>
    </>
  );
}
