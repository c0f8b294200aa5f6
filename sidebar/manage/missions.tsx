import type { JSX } from 'preact';
import { MISSION_TYPES } from '../../src/rules/matches';
import { useSession } from '../app/session';
import { Action } from '../parts/action';
import { Input, Select } from '../parts/fields';
import { useEdits } from '../app/form';
import { List } from '../parts/notices';

export function Missions(): JSX.Element {
  const { view, ask } = useSession();
  const { missions, options } = view.league.setup;
  const blank = { Mission: '', Type: String(MISSION_TYPES[0]), Link: '', Deployments: '' };
  const { values, field, close } = useEdits('mission', blank);
  const namesOf = (type: string): string =>
    missions.flatMap((it) => (it.type === type ? it.name : [])).join(', ') || 'none';
  return (
    <>
      <p class="muted">
        Each game draws one of its type.{' '}
        {options.starterMissions &&
          "One that you add takes the place of that type's starter missions."}
      </p>
      <List class="plain" lines={MISSION_TYPES.map((it) => [`${it}:`, namesOf(it)])} />
      <Input label="Mission" {...field('Mission')} />
      <Select label="Type" choices={MISSION_TYPES} {...field('Type')} />
      <Input label="Link" type="url" {...field('Link')} />
      {values.Type === "No Man's Land" && (
        <Input label="Deployment zones, with commas between" {...field('Deployments')} />
      )}
      <Action
        disabled={values.Mission.trim() === ''}
        run={() => ask('addMission', values)}
        done={close}
      >
        Add mission
      </Action>
    </>
  );
}
